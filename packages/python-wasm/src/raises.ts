import { isFunctionHeader } from "./deferred.ts";
import type { Statement } from "./lexical/statement.ts";
import type { SplitFile } from "./split-file.ts";

const RAISE = /raise(?![\w\x80-\uffff])/y;

export function isRaise({ start }: Statement, text: string): boolean {
  RAISE.lastIndex = start;
  return RAISE.test(text);
}

/** The headers that have a `raise` in their body, at any depth short of a function. */
export function headersThatRaise({ statements, text }: SplitFile): Set<Statement> {
  const found = new Set<Statement>();
  for (const statement of statements) {
    if (!isRaise(statement, text)) continue;
    for (let at = statement.parent; at && !found.has(at) && !isFunctionHeader(at, text); at = at.parent) found.add(at);
  }
  return found;
}
