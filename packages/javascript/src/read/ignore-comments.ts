import type { Range } from "./syntax.ts";

const IGNORE_IN_LINE = /^\/\/\/?\s*@ts-ignore/;
const IGNORE_IN_BLOCK = /^[/*]*\s*@ts-ignore/;
const NO_CHECK = /^\/\/\/?\s*@ts-nocheck(?![^\s:])/i;

/**
 * The comments that switch TypeScript's checker off, as the compiler reads them: `@ts-ignore` only on the last line
 * of a block, and `@ts-nocheck` only before all code.
 */
export function ignoreComments(text: string, comments: readonly Range[]): Range[] {
  if (!/@ts-/i.test(text)) return [];
  let headEnd = /^#!.*/.exec(text)?.[0].length ?? 0;
  let isInHead = true;
  return comments.flatMap(({ start, end }) => {
    isInHead &&= text.slice(headEnd, start).trim() === "";
    headEnd = end;
    const comment = text.slice(start, end);
    if (comment.startsWith("//"))
      return IGNORE_IN_LINE.test(comment) || (isInHead && NO_CHECK.test(comment)) ? { start, end } : [];
    const lastLine = comment.slice(comment.lastIndexOf("\n") + 1).trimStart();
    return IGNORE_IN_BLOCK.test(lastLine) ? { start: end - lastLine.length, end } : [];
  });
}
