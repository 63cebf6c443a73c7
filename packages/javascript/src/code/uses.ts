import type { UseFact } from "@lehre/schema";
import type { AnyNode } from "../read/flow-nodes.ts";
import type { Meaning, Scope } from "../read/scopes.ts";
import { type Range, unwrapped } from "../read/syntax.ts";
import { type Chain, chainOf, keyOf, meaningInType, takenBy } from "./chains.ts";
import type { Collector, Source } from "./collector.ts";
import { enclosingNames } from "./enclosing.ts";
import { reexportsOf } from "./reexports.ts";
import { ASSIGNED, ITEM_ASSIGNED, isRead, markChildren, READ, type Usage } from "./roles.ts";

interface Found {
  readonly chain: Chain;
  readonly scope: Scope;
  readonly at: Range;
  readonly usage?: Usage;
  readonly meaning?: Meaning;
  /** The name that gets its value. If that makes the name an import, there is no use. */
  readonly target?: AnyNode;
  /** In `export { a }`, which is a use only of what is imported. */
  readonly isExported?: boolean;
}

const STARTS_CHAIN =
  /^(?:(?:JSX)?(?:Identifier|MemberExpression)|MetaProperty|(?:Call|Await)Expression|Match(?:Identifier|Member)Pattern)$/;

export function useCollector({ code, origins, spanOf }: Source): Collector<UseFact[]> {
  const found: Found[] = [];
  const reexports: UseFact[] = [];
  const enclosing = enclosingNames();
  // Parents are visited first, and leave word for their children in these.
  const usages = new Map<AnyNode, Usage>();
  const targets = new Map<AnyNode, AnyNode>();
  const handled = new Set<AnyNode>();
  const exported = new Set<AnyNode>();
  const mark = (child: AnyNode, usage: Usage): void => void usages.set(unwrapped(child), usage);

  function claim(node: AnyNode): Chain {
    const chain = chainOf(node);
    for (const part of chain.parts) handled.add(part);
    return chain;
  }

  function add(node: AnyNode, scope: Scope, more?: Partial<Found>): void {
    const chain = claim(node);
    const at = { start: chain.start, end: unwrapped(node).end };
    found.push({ chain, scope, at, ...more });
    // To write to an item is to write to what holds it.
    const isAssigned = more?.usage?.roles.includes("assign");
    if (isAssigned && chain.root.type === "MemberExpression") mark(chain.root.object, ITEM_ASSIGNED);
  }

  function addTaken(pattern: AnyNode, value: AnyNode | null, scope: Scope, isExported = false): void {
    if (pattern.type !== "ObjectPattern") {
      if (value && !isExported) targets.set(unwrapped(value), pattern);
      return;
    }
    // The default of an inner pattern adds nothing, unless it has a name.
    if (handled.has(pattern) && (!value || chainOf(value).parts.length === 0)) return;
    const from = claim(value ?? pattern);
    const whole = new Set<string>();
    for (const { path, at, target } of takenBy(pattern)) {
      if (target?.type !== "Identifier" && whole.size === whole.add(path.join()).size) continue;
      const chain = { ...from, members: [...from.members, ...path] };
      found.push({ chain, scope, at, target: isExported ? undefined : target });
    }
    const inner: AnyNode[] = [pattern];
    for (let next = inner.pop(); next; next = inner.pop()) {
      if (next.type === "AssignmentPattern") inner.push(next.left);
      if (next.type !== "ObjectPattern") continue;
      handled.add(next);
      for (const each of next.properties) if (each.type === "Property" && keyOf(each)) inner.push(each.value);
    }
  }

  function visitStatement(node: AnyNode, scope: Scope): void {
    for (const { origin, at } of reexportsOf(node, code))
      reexports.push({
        name: origin.path[0] ?? "",
        members: [],
        origins: [origin],
        span: spanOf(at),
        roles: READ.roles,
      });
    switch (node.type) {
      case "ExportNamedDeclaration":
        if (node.declaration?.type === "VariableDeclaration")
          for (const each of node.declaration.declarations) exported.add(each);
        if (node.declaration?.type === "TSImportEqualsDeclaration")
          add(node.declaration.id, scope, { meaning: "any", isExported: true });
        if (!node.source)
          for (const { local } of node.specifiers) add(local, scope, { meaning: "any", isExported: true });
        break;
      case "ExportDefaultDeclaration":
      case "TSExportAssignment": {
        const value = unwrapped("expression" in node ? node.expression : node.declaration);
        if (value.type === "Identifier") add(value, scope, { meaning: "any", isExported: true });
        break;
      }
      case "TSImportEqualsDeclaration":
        add(node.moduleReference, scope, { meaning: "any", target: node.id });
        break;
      // `require("m");` is an import and no more.
      case "ExpressionStatement": {
        const { module, members, root } = chainOf(node.expression);
        if (module !== undefined && members.length === 0) handled.add(root);
        break;
      }
      case "VariableDeclarator":
        addTaken(node.id, node.init, scope, exported.has(node));
        break;
      case "AssignmentExpression":
      case "AssignmentPattern":
        addTaken(node.left, node.right, scope);
        break;
      case "ObjectPattern":
        if (!isSignature(scope)) addTaken(node, null, scope);
    }
  }

  function visitType(node: AnyNode, scope: Scope): void {
    switch (node.type) {
      case "TSTypeReference":
      case "TSClassImplements":
      case "TSInterfaceHeritage": {
        const name = "typeName" in node ? node.typeName : node.expression;
        const chain = chainOf(name);
        if (chain.name !== "const") add(name, scope, { meaning: meaningInType(chain) });
        break;
      }
      case "TSTypeQuery":
        if (node.exprName.type !== "TSImportType") add(node.exprName, scope, { meaning: "typeof" });
        break;
      case "TSImportType":
        add(node, scope);
        break;
      case "GenericTypeAnnotation":
      case "InterfaceExtends":
      case "ClassImplements":
        add(node.id, scope, { meaning: "any" });
        break;
      case "TypeofTypeAnnotation":
        add(node.argument, scope, { meaning: "any" });
    }
  }

  function visitExpression(node: AnyNode, scope: Scope, parent: AnyNode, usage: Usage | undefined): void {
    if (!STARTS_CHAIN.test(node.type) || handled.has(node)) return;
    if (!usage && (node.type.startsWith("JSX") || (node.type === "Identifier" && !isRead(node, parent)))) return;
    // An ambient class can extend an `import type`, and a type can have one for a key.
    const mayBeErased =
      ("superClass" in parent && parent.superClass === node) || ("key" in parent && parent.key === node);
    add(node, scope, { usage, meaning: mayBeErased ? "typeof" : "value", target: targets.get(node) ?? node });
  }

  function factOf({ chain, scope, at, usage = READ, meaning, target, isExported }: Found): UseFact | [] {
    if (target && origins.binds(target)) return [];
    const reference = origins.referenceOf(chain, scope, meaning);
    const isNameless = ["", "this", "super"].includes(chain.name) && chain.members.length === 0;
    if (isNameless && reference.origins.length === 0) return [];
    if (isExported && reference.origins.every(({ kind }) => kind === "top")) return [];
    // To give a variable a fallback does nothing to the module that it might have held.
    if (usage === ASSIGNED && chain.members.length === 0 && reference.origins[0]?.kind === "import") return [];
    const within = enclosing.of(scope);
    return { ...reference, span: spanOf(at), ...usage, ...(within.length > 0 && { within }) };
  }

  return {
    visit(node, scope, parent) {
      const usage = usages.get(node);
      enclosing.visit(node);
      markChildren(node, usage, mark);
      visitStatement(node, scope);
      visitType(node, scope);
      if (parent) visitExpression(node, scope, parent, usage);
    },
    finish: () => [...reexports, ...found.flatMap(factOf)],
  };
}

/** The parameters of a type take nothing. */
function isSignature(from: Scope): boolean {
  const { owner } = from.owner || from.holds ? from : (from.outer ?? from);
  return owner !== undefined && "params" in owner && owner.type.startsWith("TS");
}
