// Most statements are made of a few ordinary things. A regular expression crosses those as machine code from its first
// use on, while the scanner would spend most of a sweep waiting to be optimised. Whatever it stops at, the scanner
// judges: it reports nothing itself.

const DEPTH = 3;
// The expression's stack grows with the text that it crosses.
const MAX_TEXT_LENGTH = 1_000_000;

const quoted = (mark: string): string =>
  String.raw`${mark}{3}[^${mark}\\]*(?:(?:\\[^]|${mark}(?!${mark}{2}))[^${mark}\\]*)*${mark}{3}|` +
  String.raw`${mark}(?!${mark}{2})[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}`;
const STRING_WITHOUT_FIELDS = `(?=["'])(?<![fFtT][rR]?)(?:${quoted('"')}|${quoted("'")})`;
const COMMENT_OR_BREAK = String.raw`(?:#[^\n]*)?\n(?![<=>])`;

function bracketed(level: number): string {
  const plain = String.raw`[^\n#\\'"()[\]{}]*`;
  const parts = [STRING_WITHOUT_FIELDS, COMMENT_OR_BREAK, ...(level < DEPTH ? [bracketed(level + 1)] : [])];
  const [round, square, curly] = [2, 1, 0].map((back) => `\\${3 * level - back}`);
  // A group that took no part matches nothing, so each look ahead holds only if neither other bracket was the opener.
  const closer = String.raw`(?=${square}${curly})\)|(?=${round}${curly})\]|(?=${round}${square})\}`;
  return String.raw`(?:(\()|(\[)|(\{))${plain}(?:(?:${parts.join("|")})${plain})*(?:${closer})`;
}

const OUTSIDE = String.raw`[^\n#\\'"()[\]{};:l]*`;
const ORDINARY = new RegExp(`${OUTSIDE}(?:(?:l(?!ambda)|${STRING_WITHOUT_FIELDS}|${bracketed(1)})${OUTSIDE})*`, "y");

/** The offset behind the names, operators, plain strings and balanced brackets that a statement starts with. */
export function skipOrdinary(text: string, start: number): number {
  ORDINARY.lastIndex = start;
  return text.length <= MAX_TEXT_LENGTH && ORDINARY.test(text) ? ORDINARY.lastIndex : start;
}
