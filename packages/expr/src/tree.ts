import type { Value } from "./values.ts";

export const FUNCTIONS = ["sum", "len", "min", "max", "abs", "all", "any", "round"] as const;

export type FunctionName = (typeof FUNCTIONS)[number];
export type Operator = "+" | "-" | "*" | "/" | "//" | "%";
export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "is" | "is not";

/** Everything that a check can say. What is not here cannot be parsed, so it needs no second list. */
export type Node = { readonly at: number } & (
  | { readonly type: "constant"; readonly value: Value }
  | { readonly type: "name"; readonly name: string }
  | { readonly type: "list" | "tuple" | "and" | "or"; readonly items: readonly Node[] }
  | { readonly type: "not" | "plus" | "minus"; readonly operand: Node }
  | { readonly type: "arithmetic"; readonly operator: Operator; readonly left: Node; readonly right: Node }
  | { readonly type: "compare"; readonly first: Node; readonly rest: readonly (readonly [Comparison, Node])[] }
  | { readonly type: "key"; readonly owner: Node; readonly key: string }
  | { readonly type: "index"; readonly owner: Node; readonly index: Node }
  | { readonly type: "call"; readonly name: FunctionName; readonly items: readonly Node[] }
  | Loop
);

export interface Loop {
  readonly type: "comprehension" | "generator";
  readonly element: Node;
  readonly variable: string;
  readonly source: Node;
  readonly condition: Node | undefined;
}

export function childrenOf(node: Node): readonly Node[] {
  if ("items" in node) return node.items;
  if ("operand" in node) return [node.operand];
  if ("element" in node) return [node.source, node.element, ...(node.condition ? [node.condition] : [])];
  if (node.type === "arithmetic") return [node.left, node.right];
  if (node.type === "compare") return [node.first, ...node.rest.map(([, operand]) => operand)];
  return node.type === "index" ? [node.owner, node.index] : node.type === "key" ? [node.owner] : [];
}
