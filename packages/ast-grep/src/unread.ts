// The code that a grammar could not read. The language's own reader has found it valid, so it may hold a match.
import type { SgNode } from "@ast-grep/napi";
import { ERROR } from "./grammar.ts";
import type { Reach } from "./needs.ts";

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function rangeOf(node: SgNode): Range {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

/** What the parser skipped, and the tokens that it made up, which have no text. */
export function errorsIn(root: SgNode): SgNode[] {
  const found = root.findAll({ rule: { any: [ERROR, { regex: "^$" }] } });
  return found.filter((node) => isError(node) || node.id() !== root.id());
}

/** The code whose tree cannot be trusted because of this error, for a rule that looks so far. */
export function regionOf(error: SgNode, reach: Exclude<Reach, "file">, blocks: readonly string[]): Range {
  // The root comes last.
  const line = [...(isError(error) ? [error] : []), ...error.ancestors()];
  const isBlock = (node: SgNode | undefined): boolean => blocks.includes(String(node?.kind()));
  const inner = reach === "statement" ? line.find((_, at) => isBlock(line[at + 1])) : undefined;
  const statement = inner ?? line.at(-2) ?? line.at(-1) ?? error;

  const body = reach === "statement" ? bodyOf(statement) : null;
  if (body && isBlock(body) && rangeOf(error).end <= rangeOf(body).start && !isError(statement))
    return { start: rangeOf(statement).start, end: rangeOf(body).start };

  // An error between statements is a piece of one of them, and what is indented below may have lost its header.
  const first = (isError(statement) && statement.prev()) || statement;
  let last = (isError(statement) && statement.next()) || statement;
  const { column } = first.range().start;
  for (let next = last.next(); next && next.range().start.column > column; next = next.next()) last = next;
  return { start: rangeOf(first).start, end: rangeOf(last).end };
}

/** Also of a definition that is decorated or exported. */
function bodyOf(statement: SgNode): SgNode | null {
  const definition: SgNode = statement.field("definition") ?? statement.field("declaration") ?? statement;
  return definition.field("body");
}

function isError(node: SgNode): boolean {
  return node.kind() === ERROR.kind;
}

const MAX_DEPTH = 2000;

/**
 * Some of ast-grep's searches recurse on the native stack, where an overflow kills the process. A node is not much
 * deeper than it is long, so only the long ones are followed.
 */
export function isTooDeep(root: SgNode): boolean {
  const isLong = (node: SgNode): boolean => {
    const { start, end } = rangeOf(node);
    return end - start > MAX_DEPTH;
  };
  let level = [root].filter(isLong);
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth++)
    level = level.flatMap((node): SgNode[] => node.namedChildren().filter(isLong));
  return level.length > 0;
}
