// Most statements are made of a few ordinary things. A regular expression crosses those as machine code from its first
// use on, while the scanner would spend most of a sweep waiting to be optimised. Whatever it stops at, the scanner
// judges: it reports nothing itself.

const DEPTH = 3;

const quoted = (mark: string): string =>
  String.raw`${mark}{3}[^${mark}\\]*(?:(?:\\[^]|${mark}(?!${mark}{2}))[^${mark}\\]*)*${mark}{3}|` +
  String.raw`${mark}(?!${mark}{2})[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}`;
const STRING_WITHOUT_FIELDS = `(?=["'])(?<![fFtT][rR]?)(?:${quoted('"')}|${quoted("'")})`;
const COMMENT_OR_BREAK = String.raw`(?:#[^\n]*)?\n(?![<=>])`;

/** Code without the `stops`, around plain strings and the `others`. */
function stretch(stops: string, others: readonly string[]): string {
  const plain = String.raw`[^\n#\\'"()[\]{}${stops}]*`;
  return `${plain}(?:(?:${[STRING_WITHOUT_FIELDS, ...others].join("|")})${plain})*`;
}

function bracketed(level: number): string {
  const inner = level < DEPTH ? [bracketed(level + 1)] : [];
  const [round, square, curly] = ["round", "square", "curly"].map((kind) => `\\k<${kind}${level}>`);
  const opener = String.raw`(?<round${level}>\()|(?<square${level}>\[)|(?<curly${level}>\{)`;
  // A group that took no part matches nothing, so each look ahead holds only if neither other bracket was the opener.
  const closer = String.raw`(?=${square}${curly})\)|(?=${round}${curly})\]|(?=${round}${square})\}`;
  return `(?:${opener})${stretch("", [COMMENT_OR_BREAK, ...inner])}(?:${closer})`;
}

let ordinaryStart: RegExp | undefined;
// The expression's stack grows with the text that it crosses.
const MAX_TEXT_LENGTH = 1_000_000;

/** The offset behind the ordinary things that a statement starts with. */
export function skipOrdinary(text: string, start: number): number {
  ordinaryStart ??= new RegExp(stretch(";:l", ["l(?!ambda)", bracketed(1)]), "y");
  ordinaryStart.lastIndex = start;
  return text.length <= MAX_TEXT_LENGTH && ordinaryStart.test(text) ? ordinaryStart.lastIndex : start;
}
