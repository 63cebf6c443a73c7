import { readDirective, type Span, type SuppressionFact } from "@lehre/schema";
import { ignoreComments } from "./ignore-comments.ts";
import { codeAfter, codeBefore, startsLine, statementsIn } from "./statements.ts";
import { type Range, type Syntax, withoutComments } from "./syntax.ts";

/** A comment covers the statement that it is on, or else the next one. That is a header, never a body. */
export function suppressionsIn(
  text: string,
  syntax: Syntax,
  spanOf: (from: number, to: number) => Span,
): SuppressionFact[] {
  if (!text.includes("lehre:")) return [];
  const comments = syntax.comments.flatMap(({ start, end }) => {
    const directive = text.startsWith("//", start) && readDirective(text.slice(start, end));
    // The copy lets go of the file: V8's slices would keep all of it in memory.
    return directive ? [{ start, end, directive: structuredClone(directive) }] : [];
  });
  if (comments.length === 0) return [];

  const code = withoutComments(text, syntax.comments);
  const { statements, blockEnds } = statementsIn(syntax.program, code);
  const statementAt = innermostOf(statements);
  const ignores = ignoresBefore(code, ignoreComments(text, syntax.comments));
  let next = 0;
  return comments.map(({ start, end, directive }) => {
    const span = spanOf(start, end);
    let statement: Range | undefined;
    if (startsLine(code, start)) {
      next = codeAfter(code, Math.max(next, end));
      // In code without semicolons, one that starts a line guards the statement after it: `;[a] = b`.
      if (code[next] === ";") next = codeAfter(code, next + 1);
      if (!blockEnds.has(next)) statement = statementAt(next);
    } else statement = statementAt(codeBefore(code, start)) ?? { start, end };
    // A `@ts-ignore` above a statement has no other way to be covered.
    const above = ignores.get(statement?.start ?? (startsLine(code, start) ? next : -1));
    if (above) statement = { start: above.start, end: (statement ?? above).end };
    const { line, endLine } = statement ? spanOf(statement.start, statement.end) : { line: 1, endLine: 0 };
    return { span, ...directive, firstLine: line, lastLine: endLine };
  });
}

/** The runs of comments that start their lines, by the offset of the code after each. */
function ignoresBefore(code: string, comments: readonly Range[]): Map<number, Range> {
  const runs = new Map<number, Range>();
  let next = 0;
  for (const { start, end } of comments.filter((each) => startsLine(code, each.start))) {
    next = codeAfter(code, Math.max(next, end));
    if (code[next] === ";") next = codeAfter(code, next + 1);
    runs.set(next, { start: runs.get(next)?.start ?? start, end });
  }
  return runs;
}

/** Returns a function that gives the innermost range at an offset. Offsets must come in ascending order. */
function innermostOf(ranges: readonly Range[]): (offset: number) => Range | undefined {
  const ahead = ranges.toSorted((a, b) => b.start - a.start || a.end - b.end);
  const open: Range[] = [];
  return (offset) => {
    while ((ahead.at(-1)?.start ?? Infinity) <= offset) open.push(...ahead.splice(-1));
    while ((open.at(-1)?.end ?? Infinity) <= offset) open.pop();
    return open.at(-1);
  };
}
