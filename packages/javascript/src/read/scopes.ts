import type { Node } from "oxc-parser";
import { walk } from "./syntax.ts";

// The usual scope analysers recurse, and overflow on files that lehre reads. Nor do they take Flow's trees.

/** The values that a file declares, apart from its imports. So the use of an import is a name that no scope has. */
export interface Scope {
  readonly outer?: Scope;
  readonly holdsVars: boolean;
  declared?: Map<string, Node[]>;
}

/** What declares the name, in the nearest scope that has it. Ask only after the walk, since declarations are hoisted. */
export function declarationsOf(name: string, from: Scope): readonly Node[] | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    const declarations = scope.declared?.get(name);
    if (declarations) return declarations;
  }
  return undefined;
}

/** Visits each node with the scope that it stands in. `visit` returns false for a node whose children it does not want. */
export function walkScopes(root: Node, visit: (node: Node, scope: Scope, parent?: Node) => boolean): void {
  /** Nodes that are evaluated outside the scope of their parent. */
  const outside = new Map<Node, Scope>();
  walk<{ scope: Scope; parent?: Node } | undefined>(root, { scope: { holdsVars: true } }, (node, place) => {
    if (!place) return undefined;
    const scope = outside.get(node) ?? place.scope;
    if (node.type === "SwitchStatement") outside.set(node.discriminant, scope);
    if (node.type === "FunctionExpression")
      for (const { decorators = [] } of node.params) for (const decorator of decorators) outside.set(decorator, scope);
    const inner = enter(node, scope, place.parent);
    return visit(node, scope, place.parent) ? { scope: inner, parent: node } : undefined;
  });
}

/** Notes what a node declares, and returns the scope of its children. */
function enter(node: Node, outer: Scope, parent: Node | undefined): Scope {
  const nested = (holdsVars = false, around = outer): Scope => ({ outer: around, holdsVars });
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const named = node.type === "FunctionExpression" ? nested() : outer;
      const inner = nested(false, named);
      declare(named, node.id, node);
      for (const parameter of node.params) declare(inner, parameter, parameter);
      return inner;
    }
    case "ClassExpression":
      return declare(nested(), node.id, node);
    case "CatchClause":
      return declare(nested(), node.param, node);
    case "ClassDeclaration":
    case "TSDeclareFunction":
    case "TSEnumDeclaration":
      return declare(outer, node.id, node);
    case "TSEnumBody":
      return node.members.reduce((inner, member) => declare(inner, member.id, member), nested());
    case "VariableDeclaration": {
      let scope = outer;
      while (node.kind === "var" && !scope.holdsVars && scope.outer) scope = scope.outer;
      for (const declarator of node.declarations) declare(scope, declarator.id, declarator);
      return outer;
    }
    case "TSModuleBlock":
    case "StaticBlock":
      return nested(true);
    // A parameter's default does not see the variables of the body.
    case "BlockStatement":
      return nested(parent !== undefined && "params" in parent);
    case "SwitchStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return nested();
    default:
      return outer;
  }
}

function declare(scope: Scope, pattern: Node | null, by: Node): Scope {
  switch (pattern?.type) {
    case "Identifier":
      scope.declared ??= new Map();
      if (!scope.declared.get(pattern.name)?.push(by)) scope.declared.set(pattern.name, [by]);
      return scope;
    case "AssignmentPattern":
      return declare(scope, pattern.left, by);
    case "RestElement":
      return declare(scope, pattern.argument, by);
    case "TSParameterProperty":
      return declare(scope, pattern.parameter, by);
    case "Property":
      return declare(scope, pattern.value, by);
    case "ObjectPattern":
      for (const property of pattern.properties) declare(scope, property, by);
      return scope;
    case "ArrayPattern":
      for (const element of pattern.elements) declare(scope, element, by);
      return scope;
    default:
      return scope;
  }
}
