import type { Node, Parser } from "web-tree-sitter";
import { normalName } from "../lexical/filter.ts";
import { mask } from "../lexical/mask.ts";
import { rewrite } from "../lexical/rewrite.ts";
import type { Statement } from "../lexical/statement.ts";
import { literalValue } from "./literal.ts";

type MaybeNode = Node | null | undefined;

/** Offsets in a statement. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** The tree of one statement, and the way back from its nodes to the source. */
export interface Parsed {
  readonly root: Node;
  /** The statement without its comments and the text of its strings. */
  readonly masked: string;
  readonly whole: Range;
  rangeOf(node: Node): Range;
  wordAt(range: Range): string;
  /** `a` or `a.b.c`, if the node is no more than that. */
  nameOf(node: MaybeNode): string | undefined;
  stringOf(node: MaybeNode): string | undefined;
}

/** Parses one statement on its own, so that what the grammar does not know cannot spill into the next. */
export function parseStatement<Result>(
  parser: Parser,
  source: string,
  statement: Statement,
  read: (parsed: Parsed) => Result,
): Result {
  const { code: masked, literals } = mask(source);
  const { code, shift } = rewrite(masked, statement);

  const rangeOf = (node: Node): Range => ({ from: node.startIndex + shift, to: node.endIndex + shift });
  const wordAt = ({ from, to }: Range): string => normalName(source.slice(from, to));
  const wordOf = (node: Node): string => wordAt(rangeOf(node));

  function nameOf(start: MaybeNode): string | undefined {
    const attributes: string[] = [];
    let node = withoutParentheses(start);
    for (; node?.type === "attribute"; node = withoutParentheses(node.childForFieldName("object"))) {
      const attribute = node.childForFieldName("attribute");
      if (attribute) attributes.push(wordOf(attribute));
    }
    if (node?.type === "dotted_name") return childrenOf(node).map(wordOf).join(".");
    return node?.type === "identifier" ? [wordOf(node), ...attributes.reverse()].join(".") : undefined;
  }

  function stringOf(start: MaybeNode): string | undefined {
    const node = withoutParentheses(start);
    const run = node?.type === "string" ? literals.get(node.startIndex + shift) : undefined;
    return run && literalValue(run);
  }

  const whole = { from: 0, to: source.replace(/\\\n/g, "  ").trimEnd().length };
  const tree = parser.parse(code);
  if (!tree) throw new Error("tree-sitter gave no tree");
  try {
    return read({ root: tree.rootNode, masked, whole, rangeOf, wordAt, nameOf, stringOf });
  } finally {
    tree.delete();
  }
}

export function withoutParentheses(start: MaybeNode): MaybeNode {
  let node = start;
  while (node?.type === "parenthesized_expression") node = node.firstNamedChild;
  return node;
}

export function childrenOf(node: MaybeNode): Node[] {
  return node?.namedChildren.filter((child) => child !== null) ?? [];
}
