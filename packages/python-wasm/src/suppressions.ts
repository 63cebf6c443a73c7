import { readDirective, type SuppressionFact, spansIn } from "@lehre/schema";
import { endOfLine } from "./lexical/characters.ts";
import { scanStatement } from "./lexical/scan.ts";
import type { Statement } from "./lexical/statement.ts";

/** The text from `from` to `to`. */
type Stretch = readonly [from: number, to: number];

/** A comment covers the logical line that it is on, or else the next one. That is a header, never a body. */
export function suppressionsIn(text: string, statements: readonly Statement[]): SuppressionFact[] {
  if (!text.includes("lehre:")) return [];
  const spanOf = spansIn(text);
  const found: SuppressionFact[] = [];
  const note = ([from, to]: Stretch, covered: Stretch | undefined): void => {
    const directive = readDirective(text.slice(from, to));
    if (!directive) return;
    const { line: firstLine, endLine: lastLine } = covered ? spanOf(...covered) : { line: 1, endLine: 0 };
    found.push({ span: spanOf(from, to), ...structuredClone(directive), firstLine, lastLine });
  };

  const covers = coveredStretches(text, statements);
  let gapStart = 0;
  for (let index = 0; index <= statements.length; index++) {
    const statement = statements[index];
    const gap = text.slice(gapStart, statement?.start);
    for (const { index: at } of gap.matchAll(/#[^\n]*/g)) {
      const isTrailing = index > 0 && gap.lastIndexOf("\n", at) < 0;
      note([gapStart + at, endOfLine(text, gapStart + at)], covers[isTrailing ? index - 1 : index]);
    }
    if (!statement) break;
    const { start, end } = statement;
    scanStatement(text.slice(start, end), 0, false, {
      comment: (from, to) => note([start + from, start + to], covers[index]),
    });
    gapStart = end;
  }
  return found;
}

/** For each statement, its logical line. A decorator's reaches on to the header that it decorates. */
function coveredStretches(text: string, statements: readonly Statement[]): Stretch[] {
  let following: { lineStart: number; end: number } | undefined;
  return statements
    .toReversed()
    .map(({ start, end, lineStart }): Stretch => {
      const continues = following?.lineStart === lineStart || text[start] === "@";
      following = { lineStart, end: continues && following ? following.end : end };
      return [lineStart, following.end];
    })
    .reverse();
}
