const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|u\{([\da-fA-F]+)\}|([0-3][0-7]{0,2}|[4-7][0-7]?)|(.))/gs;
const MAX_CODE_POINT = 0x10ffff;
const NAMED: Readonly<Record<string, string>> = {
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\n": "",
  "\u2028": "",
  "\u2029": "",
};

/** The value of a name, or of the text between a string's quotes. */
export function decodeEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE, (whole, byte?: string, unit?: string, point?: string, octal?: string, other?: string) => {
    if (other !== undefined) return NAMED[other] ?? other;
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? unit ?? point ?? "", 16);
    return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : whole;
  });
}
