import { readDirective, type Span, type SuppressionFact } from "@lehre/schema";
import { endOfLine } from "./lexical/characters.ts";
import type { Tokens } from "./lexical/tokens.ts";
import { statementsOf } from "./syntax/statements.ts";

/** A comment covers the statement that it is on, or else the next one. That is a header, never a body. */
export function suppressionsIn(tokens: Tokens, spanOf: (from: number, to: number) => Span): SuppressionFact[] {
  const { source } = tokens;
  if (!source.includes("lehre:")) return [];
  let next = 0;
  const comments = tokens.comments.flatMap((from) => {
    const to = endOfLine(source, from);
    const directive = readDirective(source.slice(from, to));
    if (!directive) return [];
    while (next < tokens.count && tokens.from(next) < from) next++;
    const span = spanOf(from, to);
    const isTrailing = next > 0 && spanOf(tokens.to(next - 1), from).line === span.line;
    return [{ span, directive, isTrailing, token: isTrailing ? next - 1 : next }];
  });
  if (comments.length === 0) return [];

  const statements = statementsOf(tokens, new Set(comments.flatMap(({ token }) => [token - 1, token])));
  return comments.map(({ span, directive, isTrailing, token }) => {
    const isLastInBlock =
      !isTrailing && tokens.text(token) === "}" && statements.get(token) !== statements.get(token - 1);
    const statement = isLastInBlock ? undefined : statements.get(token);
    // After a closing brace, it covers its own line: `if (a) { require("b") } // …`.
    const fallback = isTrailing ? span : { line: 1, endLine: 0 };
    const { line, endLine } = statement ? spanOf(tokens.from(statement.first), tokens.to(statement.last)) : fallback;
    // The copy lets go of the file: V8's slices would keep all of it in memory.
    return { span, ...structuredClone(directive), firstLine: line, lastLine: endLine };
  });
}
