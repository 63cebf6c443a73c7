const WIDE_SPACE = /[\s\u0085\u200b]/;
const LINE_END = /[\n\u2028\u2029]/g;

export function isLineEnd(code: number): boolean {
  return code === 10 || code === 0x2028 || code === 0x2029;
}

export function isSpace(code: number): boolean {
  return code < 128 ? code === 32 || (code >= 9 && code <= 13) : WIDE_SPACE.test(String.fromCharCode(code));
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Whatever is beyond ASCII and no space counts as a letter, so that no new version of Unicode matters. */
export function isWordPart(code: number): boolean {
  if (code >= 128) return !isSpace(code);
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || isDigit(code) || code === 95 || code === 36;
}

export function endOfLine(text: string, from: number): number {
  return endOfRun(text, from, LINE_END);
}

/** Where the one-character, global pattern `stop` next matches, or else the end of the text. */
export function endOfRun(text: string, from: number, stop: RegExp): number {
  stop.lastIndex = from;
  return stop.test(text) ? stop.lastIndex - 1 : text.length;
}

/** What a sticky pattern matches at an offset. Empty if it does not. */
export function matchAt(text: string, at: number, pattern: RegExp): string {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : "";
}

/** Looks past spaces and comments. */
export function endOfTrivia(text: string, from: number): number {
  let at = from;
  while (at < text.length) {
    if (isSpace(text.charCodeAt(at))) at++;
    else if (text.startsWith("//", at)) at = endOfLine(text, at);
    else if (text.startsWith("/*", at)) {
      const end = text.indexOf("*/", at + 2);
      at = end < 0 ? text.length : end + 2;
    } else break;
  }
  return at;
}
