import { printParseErrorCode, visit } from "jsonc-parser";
import { type FieldPath, fieldName, type Problem } from "./problem.ts";

export const MAX_DEPTH = 100;

const SYNTAX_ERRORS: Record<string, string> = {
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma before this",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "unexpected text after the end of the JSON value",
  UnexpectedEndOfComment: "this comment is never closed, and JSON has no comments",
  UnexpectedEndOfString: "this string is not closed on its line",
  InvalidEscapeCharacter: "this string has an unknown escape; write a backslash as \\\\",
  InvalidUnicode: "this string has an incomplete \\u escape; write a backslash as \\\\",
  InvalidCharacter: "this string holds a raw tab or control character; write it as an escape, such as \\t",
};

const STRAY_TEXT: readonly [RegExp, string][] = [
  [/^#/, "JSON has no comments; put notes under a key that starts with _"],
  [/^['‘’“”„]/, 'JSON needs straight double quotes (")'],
  [/^(<{7}|={7}|>{7})/, "unresolved merge conflict marker"],
  [/\0/, "the file holds NUL bytes; save it as UTF-8"],
  [/^[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, "a non-breaking or invisible space; replace it with a plain one"],
];

/** Everything that keeps `text` from being strict JSON with unique keys. */
export function syntaxProblems(text: string): Problem[] {
  const problems: Problem[] = [];
  const report = (line: number, column: number, message: string, path: FieldPath = []): void => {
    problems.push({ line: line + 1, column: column + 1, field: fieldName(path), message });
  };
  const open: Map<string, number>[] = [];
  let danglingComma: [line: number, column: number] | undefined;
  // What follows the first real error is mostly its echo, so the visit ends there.
  const stop = new Error("the rest cannot be read");

  const begin = (_offset: number, _length: number, line: number, column: number): void => {
    danglingComma = undefined;
    if (open.push(new Map()) <= MAX_DEPTH) return;
    report(line, column, `nested more than ${MAX_DEPTH} levels deep`);
    throw stop;
  };
  const end = (): void => {
    if (danglingComma) report(...danglingComma, "JSON allows no trailing comma; remove it");
    danglingComma = undefined;
    open.pop();
  };

  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onLiteralValue: () => {
          danglingComma = undefined;
        },
        onSeparator: (character, _offset, _length, line, column) => {
          danglingComma = character === "," ? [line, column] : undefined;
        },
        onComment: (_offset, _length, line, column) =>
          report(line, column, "JSON has no comments; put notes under a key that starts with _"),
        onObjectProperty: (key, _offset, _length, line, column, parent) => {
          const first = open.at(-1)?.get(key);
          if (first === undefined) open.at(-1)?.set(key, line + 1);
          else report(line, column, `duplicate key; it is also on line ${first}`, [...parent(), key]);
        },
        onError: (code, offset, length, line, column) => {
          report(line, column, describeError(printParseErrorCode(code), text, offset, length));
          throw stop;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== stop) throw error;
  }
  return problems;
}

function describeError(code: string, text: string, offset: number, length: number): string {
  if (text.trim() === "") return "the file is empty";
  const token = text.slice(offset, offset + Math.min(length, 30));
  const stray = STRAY_TEXT.find(([pattern]) => pattern.test(token))?.[1];
  const message = stray ?? SYNTAX_ERRORS[code] ?? `unexpected ${JSON.stringify(token)}`;
  return offset >= text.length ? `the file ends too early: ${message}` : message;
}
