import type { Node } from "oxc-parser";

/** What one scope says of the name `require`. */
export interface Scope {
  readonly outer?: Scope;
  readonly holdsVars: boolean;
  /** `own` is a function of the file. Any other value may load modules: that of `createRequire`, or AMD's parameter. */
  require?: "own" | "loader";
}

export function isOwnRequire(scope: Scope | undefined): boolean {
  return scope !== undefined && (scope.require ? scope.require === "own" : isOwnRequire(scope.outer));
}

/** Notes what a node declares, and returns the scope of its children. */
export function enterScope(node: Node, outer: Scope): Scope {
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const inner: Scope = { outer, holdsVars: true };
      if (node.id?.name === "require") (node.type === "FunctionDeclaration" ? outer : inner).require = "own";
      if (node.params.some(bindsRequire)) inner.require = "loader";
      return inner;
    }
    case "VariableDeclaration":
      for (const { id, init } of node.declarations) {
        if (!bindsRequire(id)) continue;
        let scope = outer;
        while (node.kind === "var" && !scope.holdsVars && scope.outer) scope = scope.outer;
        if (init?.type === "FunctionExpression" || init?.type === "ArrowFunctionExpression") scope.require = "own";
        else scope.require ??= "loader";
      }
      return outer;
    case "TSModuleBlock":
    case "StaticBlock":
      return { outer, holdsVars: true };
    case "BlockStatement":
    case "SwitchStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return { outer, holdsVars: false };
    default:
      return outer;
  }
}

function bindsRequire(pattern: Node | null): boolean {
  switch (pattern?.type) {
    case "Identifier":
      return pattern.name === "require";
    case "AssignmentPattern":
      return bindsRequire(pattern.left);
    case "RestElement":
      return bindsRequire(pattern.argument);
    case "TSParameterProperty":
      return bindsRequire(pattern.parameter);
    case "Property":
      return bindsRequire(pattern.value);
    case "ObjectPattern":
      return pattern.properties.some(bindsRequire);
    case "ArrayPattern":
      return pattern.elements.some(bindsRequire);
    default:
      return false;
  }
}
