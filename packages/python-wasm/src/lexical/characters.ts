import { Unparseable } from "./unparseable.ts";

export const TAB = 0x09;
export const NEWLINE = 0x0a;
export const FORM_FEED = 0x0c;
export const SPACE = 0x20;
export const BANG = 0x21;
export const DOUBLE_QUOTE = 0x22;
export const HASH = 0x23;
export const SINGLE_QUOTE = 0x27;
export const OPEN_PAREN = 0x28;
export const CLOSE_PAREN = 0x29;
export const COLON = 0x3a;
export const SEMICOLON = 0x3b;
const LESS = 0x3c;
export const EQUALS = 0x3d;
const GREATER = 0x3e;
export const OPEN_SQUARE = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_SQUARE = 0x5d;
export const LETTER_L = 0x6c;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;

export function isWordCharacter(code: number): boolean {
  const letter = code | 0x20;
  return (letter >= 0x61 && letter <= 0x7a) || (code >= 0x30 && code <= 0x39) || code === 0x5f || code > 0x7f;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

const MERGE_MARKER = /<{7}|={7}|>{7}/y;

/** No valid line starts this way outside a string. */
export function refuseMergeMarker(text: string, lineStart: number): void {
  const first = text.charCodeAt(lineStart);
  if (first !== LESS && first !== EQUALS && first !== GREATER) return;
  MERGE_MARKER.lastIndex = lineStart;
  if (MERGE_MARKER.test(text)) throw new Unparseable("it has an unresolved merge conflict", lineStart);
}
