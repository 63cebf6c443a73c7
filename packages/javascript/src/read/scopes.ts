import type { Node } from "oxc-parser";
import type { AnyNode } from "./flow-nodes.ts";
import { walk } from "./syntax.ts";

// The usual scope analysers recurse, and overflow on files that lehre reads. Nor do they take Flow's trees.

/**
 * What a name is looked up as. `A` is a `namespace` in the type `A.B`. `typeof` is a value that is only spoken of,
 * for which an `import type` will do. Flow has one table for all, and `export { a }` takes `any` meaning.
 */
export type Meaning = "value" | "typeof" | "type" | "namespace" | "any";

const VALUE: readonly Meaning[] = ["value", "typeof", "any"];
const TYPE: readonly Meaning[] = ["type", "any"];
const CLASS: readonly Meaning[] = [...VALUE, "type"];
const NAMESPACE: readonly Meaning[] = ["namespace", "any"];
const MODULE: readonly Meaning[] = [...VALUE, "namespace"];
const ALL: readonly Meaning[] = [...CLASS, "namespace"];
const ERASED_MODULE: readonly Meaning[] = [...NAMESPACE, "typeof"];
const ERASED: readonly Meaning[] = ["typeof", "type", "namespace", "any"];

/** All declarations of one name and of one sort in a scope. So a lookup is quick, however often a name is declared. */
export interface Declaration {
  readonly by: AnyNode[];
  readonly isImport: boolean;
  readonly meanings: readonly Meaning[];
  /** It describes what exists elsewhere, as `declare const process` does. */
  readonly isAmbient: boolean;
}

export interface Scope {
  readonly outer?: Scope;
  readonly holds?: "vars" | "inferred types";
  /** The function, class body or namespace that it is the scope of. */
  readonly owner?: AnyNode;
  declared?: Map<string, Declaration[]>;
  /** What each namespace in it exports, which all blocks of that name see. */
  namespaces?: Map<string, Scope>;
}

export function topScope(): Scope {
  return { holds: "vars" };
}

/** The nearest scope with declarations of the name that count. Ask only after the walk, since declarations are hoisted. */
export function lookUp(
  name: string,
  from: Scope,
  counts: (declaration: Declaration) => boolean,
): { scope: Scope; declarations: Declaration[] } | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    const declarations = scope.declared?.get(name)?.filter(counts);
    if (declarations?.length) return { scope, declarations };
  }
  return undefined;
}

/** What declares a value of this name, apart from imports. */
export function declarationsOf(name: string, from: Scope): readonly AnyNode[] | undefined {
  const found = lookUp(name, from, (each) => each.meanings.includes("value") && !each.isImport);
  return found?.declarations[0]?.by;
}

/** Visits each node with the scope that it stands in. `visit` returns false for a node whose children it does not want. */
export function walkScopes(
  root: Node,
  visit: (node: Node, scope: Scope, parent?: Node) => boolean,
  top = topScope(),
): void {
  /** Nodes that are evaluated outside the scope of their parent. */
  const outside = new Map<AnyNode, Scope>();
  walk<{ scope: Scope; parent?: Node } | undefined>(root, { scope: top }, (node, place) => {
    if (!place) return undefined;
    const scope = outside.get(node) ?? place.scope;
    const inner = withTypeParameters(node, enter(node, scope, place.parent));
    if (inner !== scope) for (const child of childrenOutside(node)) outside.set(child, scope);
    return visit(node, scope, place.parent) ? { scope: inner, parent: node } : undefined;
  });
}

function childrenOutside(node: AnyNode): readonly AnyNode[] {
  switch (node.type) {
    case "SwitchStatement":
      return [node.discriminant];
    case "FunctionExpression":
      return node.params.flatMap(({ decorators = [] }) => decorators);
    case "TSMethodSignature":
      return [node.key];
    case "TSConditionalType":
    case "ConditionalTypeAnnotation":
      return [node.checkType, node.falseType];
    default:
      return [];
  }
}

/** Notes what a node declares, and returns the scope of its children. */
function enter(node: AnyNode, outer: Scope, parent: Node | undefined): Scope {
  switch (node.type) {
    case "FunctionExpression":
      return withParameters(node, declare({ outer }, node.id, node));
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ComponentDeclaration":
    case "HookDeclaration":
      declareStatement(node, node.id, VALUE, outer, parent);
      return withParameters(node, outer);
    case "ArrowFunctionExpression":
    case "TSEmptyBodyFunctionExpression":
    case "TSFunctionType":
    case "TSConstructorType":
    case "TSMethodSignature":
    case "TSCallSignatureDeclaration":
    case "TSConstructSignatureDeclaration":
      return withParameters(node, outer);
    case "ClassExpression":
      return declare({ outer }, node.id, node, CLASS);
    case "ClassDeclaration":
      return declareStatement(node, node.id, CLASS, outer, parent);
    case "ClassBody":
      return { outer, owner: node };
    case "CatchClause":
      return declare({ outer }, node.param, node);
    case "TSEnumDeclaration":
    case "EnumDeclaration":
      return declareStatement(node, node.id, ALL, outer, parent);
    case "TSEnumBody":
      return node.members.reduce<Scope>((inner, member) => declare(inner, member.id, member), { outer });
    case "TSInterfaceDeclaration":
    case "TSTypeAliasDeclaration":
    case "InterfaceDeclaration":
    case "TypeAlias":
    case "OpaqueType":
    case "DeclareInterface":
    case "DeclareTypeAlias":
    case "DeclareOpaqueType":
      return declareStatement(node, node.id, TYPE, outer, parent);
    case "VariableDeclaration": {
      const scope = node.kind === "var" ? holding("vars", outer) : outer;
      for (const each of node.declarations)
        declare(homeIn(scope, parent), each.id, each, VALUE, isAmbient(node, outer, parent));
      return outer;
    }
    case "ImportDeclaration":
      for (const each of node.specifiers) {
        const isErased = [node, each].some((part) => "importKind" in part && part.importKind?.startsWith("type"));
        // So `import * as Record` leaves the type `Record` alone.
        if (each.type === "ImportNamespaceSpecifier")
          declare(outer, each.local, node, isErased ? ERASED_MODULE : MODULE);
        else declare(outer, each.local, node, isErased ? ERASED : ALL);
      }
      return outer;
    case "TSImportEqualsDeclaration":
      return declareStatement(node, node.id, node.importKind === "type" ? ERASED : ALL, outer, parent);
    case "TSModuleDeclaration":
      return enterNamespace(node, outer, parent);
    case "TSModuleBlock":
      return { outer, holds: "vars", owner: parent };
    case "StaticBlock":
      return { outer, holds: "vars" };
    // A parameter's default does not see the variables of the body.
    case "BlockStatement":
      return parent && "params" in parent ? { outer, holds: "vars" } : { outer };
    case "SwitchStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "MatchExpressionCase":
    case "MatchStatementCase":
      return { outer };
    case "MatchBindingPattern":
      return declare(outer, node.id, node);
    case "TSMappedType":
      return declare({ outer }, node.key, node, TYPE);
    case "ObjectTypeMappedTypeProperty":
      return declare({ outer }, node.keyTparam, node, TYPE);
    case "TSConditionalType":
    case "ConditionalTypeAnnotation":
      return { outer, holds: "inferred types" };
    case "TSInferType":
    case "InferTypeAnnotation":
      declare(holding("inferred types", outer), node.typeParameter, node, TYPE);
      return outer;
    default:
      return outer;
  }
}

function withParameters(owner: AnyNode & { params: readonly AnyNode[] }, outer: Scope): Scope {
  return owner.params.reduce<Scope>((inner, parameter) => declare(inner, parameter, parameter), { outer, owner });
}

function withTypeParameters(node: AnyNode, outer: Scope): Scope {
  const list = "typeParameters" in node ? (node.typeParameters as AnyNode | null) : null;
  if (list?.type !== "TSTypeParameterDeclaration" && list?.type !== "TypeParameterDeclaration") return outer;
  const inner: Scope = { outer };
  for (const parameter of list.params) declare(inner, parameter, parameter, TYPE);
  return inner;
}

function enterNamespace(node: AnyNode & { type: "TSModuleDeclaration" }, outer: Scope, parent?: Node): Scope {
  if (node.kind === "global" || node.id.type === "Literal") return { outer };
  const meanings = isValue(node) ? MODULE : NAMESPACE;
  let scope = outer;
  let home = homeIn(outer, parent);
  for (const [at, id] of partsOf(node.id).entries()) {
    declare(home, id, node, meanings, at === 0 && isAmbient(node, outer, parent));
    home.namespaces ??= new Map();
    const exported = home.namespaces.get(id.name) ?? { declared: new Map(), namespaces: new Map() };
    home.namespaces.set(id.name, exported);
    scope = { ...exported, outer: scope };
    home = scope;
  }
  return scope;
}

/** The names in `A.B.C`. */
export function partsOf(name: AnyNode): (Node & { name: string })[] {
  const parts: (Node & { name: string })[] = [];
  let rest = name;
  for (; rest.type === "TSQualifiedName"; rest = rest.left) parts.push(rest.right);
  if (rest.type === "Identifier") parts.push(rest);
  return parts.reverse();
}

/** A namespace is one only if it holds one. */
function isValue(node: AnyNode): boolean {
  if (node.type === "ExportNamedDeclaration") return !node.declaration || isValue(node.declaration);
  if (node.type === "TSModuleDeclaration") return node.body?.body.some(isValue) ?? false;
  return node.type !== "TSInterfaceDeclaration" && node.type !== "TSTypeAliasDeclaration";
}

function holding(what: Scope["holds"], from: Scope): Scope {
  let scope = from;
  while (scope.holds !== what && scope.outer) scope = scope.outer;
  return scope;
}

function homeIn(scope: Scope, parent: Node | undefined): Scope {
  const { owner } = scope;
  const isShared =
    owner?.type === "TSModuleDeclaration" && (owner.declare || parent?.type === "ExportNamedDeclaration");
  return (isShared && scope.outer) || scope;
}

function isAmbient(node: AnyNode, { owner }: Scope, parent: Node | undefined): boolean {
  if (owner?.type === "TSModuleDeclaration" && owner.kind === "global") return true;
  return "declare" in node && node.declare === true && parent?.type !== "ExportNamedDeclaration" && isValue(node);
}

function declareStatement(node: AnyNode, id: Node | null, meanings: readonly Meaning[], scope: Scope, parent?: Node) {
  declare(homeIn(scope, parent), id, node, meanings, isAmbient(node, scope, parent));
  return scope;
}

function declare(scope: Scope, pattern: AnyNode | null, by: AnyNode, meanings = VALUE, isAmbient = false): Scope {
  const isImport = by.type === "ImportDeclaration" || by.type === "TSImportEqualsDeclaration";
  for (const id of targetsIn(pattern)) {
    if (id.type !== "Identifier" && id.type !== "TypeParameter") continue;
    scope.declared ??= new Map();
    const known = scope.declared.get(id.name) ?? [];
    const same = known.find(
      (each) => each.meanings === meanings && each.isImport === isImport && each.isAmbient === isAmbient,
    );
    if (same) same.by.push(by);
    else scope.declared.set(id.name, [...known, { by: [by], isImport, meanings, isAmbient }]);
  }
  return scope;
}

/** What a pattern declares or assigns to. */
export function targetsIn(pattern: AnyNode | null): AnyNode[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case "AssignmentPattern":
      return targetsIn(pattern.left);
    case "RestElement":
      return targetsIn(pattern.argument);
    case "TSParameterProperty":
      return targetsIn(pattern.parameter);
    case "ComponentParameter":
      return targetsIn(pattern.local);
    case "TSTypeParameter":
      return [pattern.name];
    case "Property":
      return targetsIn(pattern.value);
    case "ObjectPattern":
      return pattern.properties.flatMap(targetsIn);
    case "ArrayPattern":
      return pattern.elements.flatMap(targetsIn);
    default:
      return pattern ? [pattern] : [];
  }
}
