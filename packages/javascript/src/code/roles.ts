import type { Role } from "@lehre/schema";
import type { JSXOpeningElement } from "oxc-parser";
import type { AnyNode } from "../read/flow-nodes.ts";
import { targetsIn } from "../read/scopes.ts";
import { unwrapped } from "../read/syntax.ts";
import { keyOf } from "./chains.ts";

/** What is done with the value of an expression. */
export interface Usage {
  readonly roles: readonly Role[];
  readonly keywords?: readonly string[];
}

export const READ: Usage = { roles: ["read"] };
export const ASSIGNED: Usage = { roles: ["assign"] };
export const ITEM_ASSIGNED: Usage = { roles: ["assign"] };
const RAISED: Usage = { roles: ["raise"] };

/** Tells `mark` what a node does with its children, where that is more than reading them. `own` is the node's own usage. */
export function markChildren(
  node: AnyNode,
  own: Usage | undefined,
  mark: (child: AnyNode, usage: Usage) => void,
): void {
  const called = (keywords: readonly string[]): Usage => ({
    roles: own === RAISED ? ["call", "raise"] : ["call"],
    ...(keywords.length > 0 && { keywords: [...new Set(keywords)] }),
  });
  switch (node.type) {
    case "CallExpression":
    case "NewExpression":
      mark(node.callee, called(node.arguments.flatMap(keywordsIn)));
      break;
    case "TaggedTemplateExpression":
      mark(node.tag, called([]));
      break;
    case "Decorator":
      if (unwrapped(node.expression).type !== "CallExpression") mark(node.expression, called([]));
      break;
    case "JSXOpeningElement":
      if (!isIntrinsic(node)) mark(node.name, called(node.attributes.map(attributeName)));
      break;
    case "AssignmentExpression":
    case "ForInStatement":
    case "ForOfStatement":
      for (const target of targetsIn(node.left)) mark(target, ASSIGNED);
      break;
    case "UpdateExpression":
    case "UnaryExpression":
      if (node.type === "UpdateExpression" || node.operator === "delete") mark(node.argument, ASSIGNED);
      break;
    case "ThrowStatement":
      mark(node.argument, RAISED);
      break;
    case "ConditionalExpression":
      if (own === RAISED) for (const branch of [node.consequent, node.alternate]) mark(branch, RAISED);
      break;
    case "LogicalExpression":
      if (own === RAISED) mark(node.right, RAISED);
      if (own === RAISED && node.operator !== "&&") mark(node.left, RAISED);
      break;
    // Only here is the value of a property read. In a pattern it is bound.
    case "ObjectExpression":
      for (const property of node.properties) if (property.type === "Property") mark(property.value, READ);
  }
}

function keywordsIn(argument: AnyNode): string[] {
  const node = unwrapped(argument);
  if (node.type === "SpreadElement") return ["*"];
  if (node.type !== "ObjectExpression") return [];
  return node.properties.flatMap((each) => {
    if (each.type === "SpreadElement") return "*";
    return keyOf(each) ?? (each.computed ? "*" : []);
  });
}

function isIntrinsic({ name }: JSXOpeningElement): boolean {
  return name.type === "JSXNamespacedName" || (name.type === "JSXIdentifier" && /^[a-z]|-/.test(name.name));
}

function attributeName(attribute: JSXOpeningElement["attributes"][number]): string {
  if (attribute.type === "JSXSpreadAttribute") return "*";
  const { name } = attribute;
  return name.type === "JSXIdentifier" ? name.name : `${name.namespace.name}:${name.name.name}`;
}

const HOLDS_EXPRESSIONS =
  /(?:Expression|Statement)$|^(?:Spread|TemplateLiteral$|SwitchCase|TSTypeAssertion|JSXExpression|JSXSpread|Match\w+Case)/;

/** Whether an identifier is read where it stands, and is no key, label, binding or part of a type. */
export function isRead(node: AnyNode, parent: AnyNode): boolean {
  if ("key" in parent && parent.key === node) return "computed" in parent && parent.computed;
  switch (parent.type) {
    case "MemberExpression":
      return parent.object === node || parent.computed;
    case "VariableDeclarator":
      return parent.init === node;
    case "AssignmentPattern":
      return parent.right === node;
    case "PropertyDefinition":
    case "AccessorProperty":
      return parent.value === node;
    case "TSEnumMember":
      return parent.initializer === node;
    case "ClassDeclaration":
    case "ClassExpression":
      return parent.superClass === node;
    case "ArrowFunctionExpression":
      return parent.body === node;
    case "FunctionExpression":
    case "TSEmptyBodyFunctionExpression":
    case "LabeledStatement":
    case "BreakStatement":
    case "ContinueStatement":
      return false;
    default:
      return HOLDS_EXPRESSIONS.test(parent.type);
  }
}
