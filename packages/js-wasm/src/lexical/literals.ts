import { endOfRun, isLineEnd, isWordPart, matchAt } from "./characters.ts";
import type { Cursor } from "./cursor.ts";
import { Kind } from "./tokens.ts";
import { Unparseable } from "./unparseable.ts";

const BACKSLASH = 92;
const DOT = 46;
const UNICODE_ESCAPE = /\\u(?:\{[\da-f]+\})?/iy;
const STRING_STOP = /["'\\\n]/g;
const TEMPLATE_STOP = /[`\\$]/g;

export function scanWord(cursor: Cursor): void {
  const { text } = cursor;
  // The first character may be the `#` of a private name.
  let at = text[cursor.at] === "#" ? cursor.at + 1 : cursor.at;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (isWordPart(code)) at++;
    else if (code === BACKSLASH) at += matchAt(text, at, UNICODE_ESCAPE).length || 1;
    else break;
  }
  cursor.take(Kind.Word, at);
}

export function scanNumber(cursor: Cursor): void {
  const { text } = cursor;
  let at = cursor.at;
  while (at < text.length && (isWordPart(text.charCodeAt(at)) || text.charCodeAt(at) === DOT)) at++;
  cursor.take(Kind.Value, at);
}

export function scanString(cursor: Cursor): void {
  const { text, at: start } = cursor;
  let at = endOfRun(text, start + 1, STRING_STOP);
  while (text[at] !== text[start]) {
    if (at === text.length || text[at] === "\n") throw new Unparseable("this string is never closed", start);
    at = endOfRun(text, at + (text[at] === "\\" ? 2 : 1), STRING_STOP);
  }
  cursor.take(Kind.String, at + 1);
}

/** Reads a template's text from its opening backtick, or from just after a substitution. */
export function scanTemplate(cursor: Cursor, isStart: boolean): void {
  const { text, at: start } = cursor;
  let at = endOfRun(text, isStart ? start + 1 : start, TEMPLATE_STOP);
  while (text[at] !== "`" && !text.startsWith("${", at)) {
    if (at === text.length) throw new Unparseable("this template is never closed", start);
    at = endOfRun(text, at + (text[at] === "\\" ? 2 : 1), TEMPLATE_STOP);
  }
  if (text[at] === "$") cursor.open(Kind.Substitution, at + 2);
  else cursor.take(isStart ? Kind.Template : Kind.Value, at + 1);
}

/** The end of the regular expression that would start at `start`, if its line holds one. */
export function endOfRegex(text: string, start: number): number | undefined {
  let isInClass = false;
  let isEscaped = false;
  for (let at = start + 1; at < text.length && !isLineEnd(text.charCodeAt(at)); at++) {
    const character = text[at];
    if (isEscaped) isEscaped = false;
    else if (character === "\\") isEscaped = true;
    else if (character === "[" || character === "]") isInClass = character === "[";
    else if (character === "/" && !isInClass) {
      do at++;
      while (at < text.length && isWordPart(text.charCodeAt(at)));
      return at;
    }
  }
  return undefined;
}
