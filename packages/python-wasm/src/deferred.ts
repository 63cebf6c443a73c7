import type { Statement } from "./lexical/statement.ts";

const ASYNC_DEF = /async[\s\\]+def\b/y;

/** Whether it is in the body of a function, at any depth. Defaults and decorators are outside of that. */
export function isInFunction({ parent }: Statement, text: string): boolean {
  for (let header = parent; header; header = header.parent) if (isFunctionHeader(header, text)) return true;
  return false;
}

export function isFunctionHeader({ keyword, start }: Statement, text: string): boolean {
  ASYNC_DEF.lastIndex = start;
  return keyword === "def" || ASYNC_DEF.test(text);
}
