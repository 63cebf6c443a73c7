import type { Node } from "oxc-parser";
import { declarationsOf, type Scope, walkScopes } from "./scopes.ts";
import { type Range, type Syntax, withoutComments } from "./syntax.ts";

export interface FoundImport extends Range {
  readonly module: string;
  readonly typeOnly: boolean;
  readonly required?: true;
}

/** Flow's nodes that oxc has no type for. */
interface FlowExport extends Range {
  readonly type: "DeclareExportDeclaration" | "DeclareExportAllDeclaration";
  readonly source: Node | null;
}

/** Every import, in no order. */
export function importsInTree(text: string, { program, comments }: Syntax): FoundImport[] {
  // A scope is complete only after the walk, since declarations are hoisted.
  const found: { fact: FoundImport; scope?: Scope | undefined }[] = [];
  const exportStarts = new Map<Node, number>();
  let code: string | undefined;

  function add({ start, end }: Range, specifier: Node | null | undefined, typeOnly: boolean): void {
    const module = literalIn(specifier);
    if (module !== undefined) found.push({ fact: { start, end, module, typeOnly } });
  }

  function addRequired(range: Range, specifier: Node | undefined, typeOnly: boolean, scope?: Scope): void {
    const module = literalIn(specifier);
    if (module !== undefined) found.push({ fact: { ...range, module, typeOnly, required: true }, scope });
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
          addRequired({ start, end: node.end }, node.moduleReference.expression, node.importKind === "type");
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
        add(node, node.source, false);
        break;
      case "CallExpression":
      case "NewExpression":
        if (node.callee.type === "Identifier" && node.callee.name === "require")
          addRequired({ start: node.callee.start, end: node.end }, node.arguments[0], false, scope);
    }
  }

  walkScopes(program, (node, scope) => {
    visit(node, scope);
    return true;
  });
  return found
    .filter(({ scope }) => !scope || !declarationsOf("require", scope)?.some(isFunction))
    .map(({ fact }) => fact);
}

/** A `require` that is any other value may load modules: that of `createRequire`, or AMD's parameter. */
function isFunction(declaration: Node): boolean {
  const value = declaration.type === "VariableDeclarator" ? declaration.init : declaration;
  return /^(?:FunctionDeclaration|(?:Arrow)?FunctionExpression)$/.test(value?.type ?? "");
}

function isTypeOnly(own: string | null | undefined, ofNames: readonly (string | null | undefined)[]): boolean {
  const isType = (kind: typeof own): boolean => kind === "type" || kind === "typeof";
  return isType(own) || (ofNames.length > 0 && ofNames.every(isType));
}

/** Parentheses and casts are gone at run time, so they hide nothing. */
const WRAPPER = /^(?:Parenthesized|TSAs|TSSatisfies|As|TypeCast)Expression$/;

function literalIn(outer: Node | null | undefined): string | undefined {
  let node = outer;
  while (node && WRAPPER.test(node.type) && "expression" in node && typeof node.expression === "object")
    node = node.expression;
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return undefined;
}
