import { readDirective, type Span, type SuppressionFact } from "@lehre/schema";
import { startsLine } from "../read/statements.ts";
import type { Component } from "./component.ts";

/** A comment on a line of its own covers the next start tag or expression. Any other covers its line. */
export function suppressionsInMarkup(
  text: string,
  { comments }: Component,
  spanOf: (from: number, to: number) => Span,
): SuppressionFact[] {
  return comments.flatMap(({ start, end, next }) => {
    const directive = readDirective(`//${text.slice(start + "<!--".length, end - "-->".length).trim()}`);
    if (!directive) return [];
    const covered = startsLine(text, start) ? next : { start, end };
    const { line, endLine } = covered ? spanOf(covered.start, covered.end) : { line: 1, endLine: 0 };
    // The copy lets go of the file: V8's slices would keep all of it in memory.
    return [{ span: spanOf(start, end), ...structuredClone(directive), firstLine: line, lastLine: endLine }];
  });
}
