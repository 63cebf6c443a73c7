import type { Node, Program } from "oxc-parser";
import { typesInMetadata } from "./decorator-metadata.ts";
import { declarationsOf, type Scope, walkScopes } from "./scopes.ts";

/** The names that a script takes from outside itself, which is from an import if there is one. */
export interface Uses {
  readonly values: ReadonlySet<string>;
  /** Types that become values under `emitDecoratorMetadata`. */
  readonly inMetadata: ReadonlySet<string>;
  readonly hasJsx: boolean;
}

/** The nodes of TypeScript and JSX that hold an expression. A name in any other is no value, even that in `typeof a`. */
const RUNS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSTypeAssertion",
  "TSNonNullExpression",
  "TSInstantiationExpression",
  "TSExportAssignment",
  "TSEnumMember",
  "JSXExpressionContainer",
  "JSXSpreadAttribute",
  "JSXSpreadChild",
]);
const LABELS = new Set(["LabeledStatement", "BreakStatement", "ContinueStatement", "MetaProperty"]);

export function usesIn(program: Program): Uses {
  const references: [name: string, scope: Scope][] = [];
  const inMetadata = new Set<string>();
  /** `import A = N.B` uses `N` as `A` is used. */
  const aliases = new Map<string, string[]>();
  const values = new Set<string>();
  let hasJsx = false;

  walkScopes(program, (node, scope, parent) => {
    for (const type of typesInMetadata(node)) inMetadata.add(rootOf(type));
    switch (node.type) {
      case "Identifier":
      case "JSXIdentifier":
        if (parent && isReference(node, parent)) references.push([node.name, scope]);
        return true;
      case "JSXOpeningElement":
      case "JSXOpeningFragment":
        hasJsx = true;
        return true;
      case "TSImportEqualsDeclaration": {
        const root = rootOf(node.moduleReference);
        if (!aliases.get(node.id.name)?.push(root)) aliases.set(node.id.name, [root]);
        if (parent?.type === "ExportNamedDeclaration") values.add(node.id.name);
        return false;
      }
      // In these, `a.b` is a type although it has the form of an expression.
      case "TSClassImplements":
      case "TSInterfaceHeritage":
        return false;
      case "ImportDeclaration":
      case "ExportAllDeclaration":
        return false;
      case "ExportNamedDeclaration":
        return !node.source && (node.declaration !== null || node.exportKind !== "type");
      case "ExportSpecifier":
        return node.exportKind !== "type";
      // The decorators of a `declare`d field still run.
      case "PropertyDefinition":
        return !node.declare || node.decorators.length > 0;
      // The parameters of a signature name nothing.
      case "ObjectPattern":
      case "ArrayPattern":
      case "RestElement":
        return !parent?.type.startsWith("TS");
      default:
        return !("declare" in node && node.declare);
    }
  });

  for (const [name, scope] of references) if (!declarationsOf(name, scope)) values.add(name);
  for (const names of [values, inMetadata])
    for (const name of names) for (const root of aliases.get(name) ?? []) names.add(root);
  return { values, inMetadata, hasJsx };
}

function isReference(node: Node & { name: string }, parent: Node): boolean {
  // TypeScript keeps the import of a computed key even in a type.
  if ("key" in parent && parent.key === node) return "computed" in parent && parent.computed;
  switch (parent.type) {
    case "MemberExpression":
      return parent.object === node || parent.computed;
    case "JSXMemberExpression":
      return parent.object === node;
    case "JSXOpeningElement":
      return !/^[a-z]/.test(node.name);
    case "ExportSpecifier":
      return parent.local === node;
    default:
      return RUNS.has(parent.type) || !(LABELS.has(parent.type) || /^(?:TS|JSX)/.test(parent.type));
  }
}

/** The `a` of `a.b.c`. Empty for what is no name. */
function rootOf(name: Node): string {
  let root = name;
  while (root.type === "TSQualifiedName") root = root.left;
  return root.type === "Identifier" ? root.name : "";
}
