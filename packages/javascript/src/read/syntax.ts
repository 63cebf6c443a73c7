import type { Span } from "@lehre/schema";
import type { Comment, EcmaScriptModule, Node, Program } from "oxc-parser";
import type { AnyNode } from "./flow-nodes.ts";

/** Offsets in UTF-16 units. The end is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Syntax {
  /** oxc builds it on first use, which costs as much as the parse. */
  readonly program: Program;
  readonly comments: readonly Comment[];
  readonly module?: EcmaScriptModule;
}

export interface SyntaxFault {
  readonly reason: string;
  readonly offset: number;
}

/** Visits parents before children, and hands each node what `visit` made of its parent. Trees are too deep for recursion. */
export function walk<State>(root: Node, initial: State, visit: (node: Node, state: State) => State): void {
  const pending: [Node, State][] = [[root, initial]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const state = visit(...next);
    for (const value of Object.values(next[0])) {
      if (isNode(value)) pending.push([value, state]);
      else if (Array.isArray(value)) for (const each of value) if (isNode(each)) pending.push([each, state]);
    }
  }
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

/** The text with spaces for its comments, so that a search finds only code. Offsets and lines stay. */
export function withoutComments(text: string, comments: readonly Range[]): string {
  let code = "";
  for (const { start, end } of comments)
    code += text.slice(code.length, start) + text.slice(start, end).replace(/[^\n]+/g, (run) => " ".repeat(run.length));
  return code + text.slice(code.length);
}

const WRAPPER =
  /^(?:(?:Parenthesized|Chain|TS(?:As|Satisfies|NonNull|Instantiation)|As|AsConst|TypeCast|NonNull)Expression|TSTypeAssertion)$/;

/** Parentheses, casts and the node around an optional chain leave the value as it is, so they hide nothing. */
export function unwrapped<Given extends AnyNode>(outer: Given): Given | Node {
  let node: Given | Node = outer;
  while (WRAPPER.test(node.type) && "expression" in node && isNode(node.expression)) node = node.expression;
  return node;
}

export function byPlace({ span: a }: { span: Span }, { span: b }: { span: Span }): number {
  return a.line - b.line || a.column - b.column;
}
