import type { Origin, Reference } from "@lehre/schema";
import type { CallExpression, ImportDeclarationSpecifier } from "oxc-parser";
import type { AnyNode } from "../read/flow-nodes.ts";
import { isOwnRequire } from "../read/imports.ts";
import { type Declaration, lookUp, type Meaning, type Scope } from "../read/scopes.ts";
import { unwrapped } from "../read/syntax.ts";
import { type Chain, chainOf, importedBy, keyOf, takenBy } from "./chains.ts";

export type ImportOrigin = Origin & { kind: "import" };

/** A place at which a name may get an import for its value. */
interface Binding {
  readonly name: string;
  /** Whether it is a statement that only imports, and so no variable. */
  readonly isImport: boolean;
  /** It needs the scopes to be complete. */
  readonly origins: () => readonly ImportOrigin[];
  scope?: Scope;
}

/** These start with `$` in Svelte, and are no stores. */
const RUNE = /^\$(?:state|derived|effect|props|bindable|inspect|host)$/;

/** What the names of one file stand for. It must see every node, and then `settle`, before it is asked. */
export class Origins {
  readonly #bindings = new Map<AnyNode, Binding>();
  readonly #bound = new Set<AnyNode>();
  readonly #imports = new Map<Declaration, Map<string, ImportOrigin>>();
  readonly #storePrefix: string;
  readonly #isDeclarationFile: boolean;

  constructor(storePrefix: string, isDeclarationFile: boolean) {
    this.#storePrefix = storePrefix;
    this.#isDeclarationFile = isDeclarationFile;
  }

  visit(node: AnyNode, scope: Scope): void {
    switch (node.type) {
      case "Identifier": {
        const binding = this.#bindings.get(node);
        if (binding) binding.scope = scope;
        break;
      }
      case "ImportDeclaration":
        for (const each of node.specifiers)
          this.#bind(each.local, () => [importOf(node.source.value, pathOf(each))], true);
        break;
      case "TSImportEqualsDeclaration": {
        const { id, moduleReference: from } = node;
        if (from.type === "TSExternalModuleReference")
          this.#bind(id, () => [{ ...importOf(from.expression.value), required: true }], true);
        else this.#bind(id, () => this.importsAt(chainOf(from), scope, "any"), true);
        break;
      }
      case "VariableDeclarator":
        if (node.init) this.#bindValue(node.id, node.init, scope);
        break;
      case "AssignmentExpression":
        if (/^(?:\?\?|\|\|)?=$/.test(node.operator)) this.#bindValue(node.left, node.right, scope);
        break;
      case "CallExpression":
        this.#bindCallback(node);
    }
  }

  #bindValue(pattern: AnyNode, value: AnyNode, scope: Scope): void {
    const chain = chainOf(value);
    if (chain.module !== undefined) this.#bind(pattern, () => this.importsAt(chain, scope));
    if (pattern.type !== "ArrayPattern") return;
    for (const [at, promise] of awaitedTogether(value).entries()) {
      const [module, element] = [promise && importedBy(promise), pattern.elements[at]];
      if (module && element) this.#bind(element, () => [importOf(module)]);
    }
  }

  /** `import("m").then((m) => {})` */
  #bindCallback({ callee, arguments: [first] }: CallExpression): void {
    if (callee.type !== "MemberExpression" || keyOf({ ...callee, key: callee.property }) !== "then" || !first) return;
    const [module, callback] = [importedBy(callee.object), unwrapped(first)];
    const parameter = "params" in callback ? callback.params[0] : undefined;
    if (module && parameter) this.#bind(parameter, () => [importOf(module)]);
  }

  #bind(pattern: AnyNode, whole: Binding["origins"], isImport = false): void {
    for (const { target, path } of takenBy(pattern))
      if (target?.type === "Identifier")
        this.#bindings.set(target, {
          name: target.name,
          isImport,
          origins: () => whole().map((each) => below(each, path)),
        });
  }

  settle(): void {
    // `import A = N.B` may build on a line before it.
    for (const [target, { name, isImport, origins, scope }] of [...this.#bindings].sort(
      ([a], [b]) => a.start - b.start,
    )) {
      const counts = (each: Declaration): boolean =>
        each.isImport === isImport && (isImport || each.meanings.includes("value"));
      const declaration = scope && lookUp(name, scope, counts)?.declarations[0];
      if (!declaration) continue;
      const known = this.#imports.get(declaration) ?? new Map<string, ImportOrigin>();
      this.#imports.set(declaration, known);
      for (const origin of origins()) {
        known.set(JSON.stringify(origin), origin);
        this.#bound.add(target);
      }
    }
  }

  /** Whether the name is bound to an import at this place. */
  binds(target: AnyNode): boolean {
    return this.#bound.has(target);
  }

  referenceOf(chain: Chain, scope: Scope, meaning: Meaning = "value"): Reference {
    return { name: chain.name, members: chain.members, origins: this.#ofRoot(chain, scope, meaning) };
  }

  /** The imports that the whole chain stands for. */
  importsAt(chain: Chain, scope: Scope, meaning: Meaning = "value"): ImportOrigin[] {
    const origins = this.#ofRoot(chain, scope, meaning);
    return origins.flatMap((each) => (each.kind === "import" ? below(each, chain.members) : []));
  }

  #ofRoot({ root, name, module }: Chain, scope: Scope, meaning: Meaning): readonly Origin[] {
    if (module !== undefined) {
      if (root.type !== "CallExpression") return [importOf(module)];
      return isOwnRequire(scope) ? [] : [{ ...importOf(module), required: true }];
    }
    if (name === "" || name === "this" || name === "super") return [];
    const isStore = this.#storePrefix !== "" && name.startsWith(this.#storePrefix) && !RUNE.test(name);
    return (
      this.#ofName(name, scope, meaning) ??
      (isStore ? this.#ofName(name.slice(this.#storePrefix.length), scope, meaning) : undefined) ?? [
        { kind: "global", name },
      ]
    );
  }

  #ofName(name: string, from: Scope, meaning: Meaning): readonly Origin[] | undefined {
    // A declaration file has no other way than `declare` to say what is its own.
    const hides = ({ isAmbient }: Declaration): boolean => !isAmbient || this.#isDeclarationFile;
    const found = lookUp(name, from, (each) => each.meanings.includes(meaning) && hides(each));
    if (!found) return undefined;
    // An import can share its name with a declaration only if it lacks that meaning.
    const own = meaning === "any" ? [] : found.declarations.filter((each) => !each.isImport);
    const imports = (own.length > 0 ? own : found.declarations).flatMap((each) => [
      ...(this.#imports.get(each)?.values() ?? []),
    ]);
    if (imports.length > 0) return imports;
    return found.scope.outer ? [] : [{ kind: "top", name }];
  }
}

export function importOf(module: string, path: readonly string[] = []): ImportOrigin {
  return { kind: "import", module, path };
}

function below(origin: ImportOrigin, members: readonly string[]): ImportOrigin {
  return { ...origin, path: [...origin.path, ...members] };
}

export function pathOf(specifier: ImportDeclarationSpecifier): string[] {
  if (specifier.type === "ImportSpecifier") return [keyOf({ key: specifier.imported }) ?? ""];
  return specifier.type === "ImportDefaultSpecifier" ? ["default"] : [];
}

/** The promises of `await Promise.all([a, b])`, as long as their places are known. */
function awaitedTogether(value: AnyNode): readonly (AnyNode | null)[] {
  const awaited = unwrapped(value);
  const call = awaited.type === "AwaitExpression" ? unwrapped(awaited.argument) : undefined;
  if (call?.type !== "CallExpression") return [];
  const { name, members } = chainOf(call.callee);
  const list = call.arguments[0] && unwrapped(call.arguments[0]);
  if (name !== "Promise" || members.join() !== "all" || list?.type !== "ArrayExpression") return [];
  const spread = list.elements.findIndex((each) => each?.type === "SpreadElement");
  return spread < 0 ? list.elements : list.elements.slice(0, spread);
}
