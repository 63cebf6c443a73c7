import type { CallExpression, NewExpression, Node } from "oxc-parser";
import { deferredAmong, isFunction } from "./deferred.ts";
import type { AnyNode } from "./flow-nodes.ts";
import { declarationsOf, type Scope, walkScopes } from "./scopes.ts";
import { type Range, type Syntax, unwrapped, withoutComments } from "./syntax.ts";

export interface FoundImport extends Range {
  readonly module: string;
  readonly typeOnly: boolean;
  readonly required?: true;
  readonly deferred?: true;
}

/** Flow's nodes that oxc has no type for. */
interface FlowExport extends Range {
  readonly type: "DeclareExportDeclaration" | "DeclareExportAllDeclaration";
  readonly source: Node | null;
}

/** Every import, in no order. */
export function importsInTree(text: string, { program, comments }: Syntax): FoundImport[] {
  const found: FoundImport[] = [];
  // A scope is complete only after the walk, since declarations are hoisted.
  const requireCalls = new Map<NewExpression | CallExpression, Scope>();
  const exportStarts = new Map<Node, number>();
  let code: string | undefined;

  function add(
    { start, end }: Range,
    specifier: Node | null | undefined,
    typeOnly: boolean,
    marks?: Pick<FoundImport, "required" | "deferred">,
  ): void {
    const module = specifier ? literalIn(specifier) : undefined;
    if (module !== undefined) found.push({ start, end, module, typeOnly, ...marks });
  }

  function visit(node: Node | FlowExport, scope: Scope): void {
    switch (node.type) {
      case "ImportDeclaration": {
        const kinds = node.specifiers.map((each) => (each.type === "ImportSpecifier" ? each.importKind : "value"));
        add(node, node.source, isTypeOnly(node.importKind, kinds));
        break;
      }
      case "ExportNamedDeclaration": {
        if (node.declaration) exportStarts.set(node.declaration, node.start);
        const kinds = node.specifiers.map((each) => each.exportKind);
        add(node, node.source, isTypeOnly(node.exportKind, kinds));
        break;
      }
      case "ExportAllDeclaration":
        add(node, node.source, isTypeOnly(node.exportKind, []));
        break;
      case "DeclareExportDeclaration":
      case "DeclareExportAllDeclaration":
        add(node, node.source, true);
        break;
      case "TSImportEqualsDeclaration":
        if (node.moduleReference.type === "TSExternalModuleReference") {
          const start = exportStarts.get(node) ?? node.start;
          add({ start, end: node.end }, node.moduleReference.expression, node.importKind === "type", {
            required: true,
          });
        }
        break;
      case "TSImportType": {
        // The node goes on over `.A<B>`, which is no part of the import.
        code ??= withoutComments(text, comments);
        const end = code.indexOf(")", (node.options ?? node.source).end) + 1;
        add({ start: node.start, end }, node.source, true);
        break;
      }
      case "ImportExpression":
        add(node, node.source, false, { deferred: true });
        break;
      case "CallExpression":
      case "NewExpression":
        if (node.callee.type === "Identifier" && node.callee.name === "require") requireCalls.set(node, scope);
    }
  }

  walkScopes(program, (node, scope) => {
    visit(node, scope);
    return true;
  });
  const deferred = requireCalls.size > 0 ? deferredAmong(new Set(requireCalls.keys()), program) : undefined;
  for (const [call, scope] of requireCalls) {
    if (isOwnRequire(scope)) continue;
    const marks = { required: true, ...(deferred?.has(call) && ({ deferred: true } as const)) } as const;
    add({ start: call.callee.start, end: call.end }, call.arguments[0], false, marks);
  }
  return found;
}

/** A `require` that is any other value may load modules: that of `createRequire`, or AMD's parameter. */
export function isOwnRequire(scope: Scope): boolean {
  const declarations = declarationsOf("require", scope) ?? [];
  return declarations.some((each) => isFunction(each.type === "VariableDeclarator" ? each.init : each));
}

function isTypeOnly(own: string | null | undefined, ofNames: readonly (string | null | undefined)[]): boolean {
  const isType = (kind: typeof own): boolean => kind === "type" || kind === "typeof";
  return isType(own) || (ofNames.length > 0 && ofNames.every(isType));
}

export function literalIn(outer: AnyNode): string | undefined {
  const node = unwrapped(outer);
  if (node.type === "Literal" && typeof node.value === "string") return node.value;
  if (node.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return undefined;
}
