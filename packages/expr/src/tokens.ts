import { Refusal } from "./errors.ts";

export type Token = { readonly at: number; readonly text: string } & (
  | { readonly type: "word" | "sign" | "end" }
  | { readonly type: "literal"; readonly value: bigint | number | string }
);

const DIGITS = String.raw`\d(?:_?\d)*`;
const FLOAT = new RegExp(
  String.raw`(?:(?:${DIGITS})?\.${DIGITS}|${DIGITS}\.)(?:e[-+]?${DIGITS})?|${DIGITS}e[-+]?${DIGITS}`,
  "iy",
);
const INTEGER = /0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|[1-9](?:_?\d)*|0(?:_?0)*/iy;
const STRING_START = /([rubft]{0,2})("{3}|'{3}|"|')/iy;
const WORD = /[\p{XID_Start}_]\p{XID_Continue}*/uy;
const SIGN = /\*\*|\/\/|<<|>>|[<>=!:]=|[-+*/%<>()[\]{},.:=&|^~@]/y;
const BLANK = /(?:[ \t\f]|\\\r?\n|#[^\n]*)+/y;
// Python lets a keyword follow a number without a space.
const GLUED = /(?!(?:and|or|in|is|if|not|else|for)\b)\p{XID_Continue}/uy;

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const end = source.trimEnd().length;
  let at = source.length - source.trimStart().length;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at += match[0].length;
    return match;
  };

  for (let depth = 0; at < end; ) {
    const start = at;
    if (take(BLANK) || (depth > 0 && take(/\r?\n/y))) continue;
    const float = take(FLOAT)?.[0];
    const number = float ?? take(INTEGER)?.[0];
    const quoted = number === undefined ? take(STRING_START) : null;
    if (number !== undefined) {
      if (take(GLUED)) throw new Refusal("this is not a number that a check may have", start);
      const digits = number.replaceAll("_", "");
      tokens.push({ type: "literal", at: start, text: number, value: float ? Number(digits) : BigInt(digits) });
    } else if (quoted) {
      const [, prefix = "", quote = ""] = quoted;
      if (!/^[ru]?$/i.test(prefix))
        throw new Refusal(
          `${/[ft]/i.test(prefix) ? "an f-string" : `a string with the prefix ${prefix}`} is not allowed`,
          start,
        );
      const body = take(new RegExp(String.raw`((?:\\[^]|[^\\${quote.length === 1 ? "\n" : ""}])*?)${quote}`, "y"))?.[1];
      if (body === undefined) throw new Refusal("this string is never closed", start);
      tokens.push({
        type: "literal",
        at: start,
        text: source.slice(start, at),
        value: /r/i.test(prefix) ? body : unescaped(body, start),
      });
    } else {
      const word = take(WORD)?.[0];
      const text = word?.normalize("NFKC") ?? take(SIGN)?.[0];
      if (text === undefined)
        throw new Refusal(
          /[\r\n]/.test(source.charAt(at))
            ? "a line break is allowed only inside brackets"
            : `unexpected ${JSON.stringify(source[at])}`,
          at,
        );
      depth += "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
      tokens.push({ type: word ? "word" : "sign", at: start, text });
    }
  }
  return [...tokens, { type: "end", at: end, text: "" }];
}

const ESCAPES = new Map([..."\\'\"abfnrtv"].map((letter, at) => [letter, "\\'\"\x07\b\f\n\r\t\v".charAt(at)]));

function unescaped(body: string, at: number): string {
  return body.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[\s\S])/g, (whole, rest: string) => {
    const code = /^[0-7]/.test(rest)
      ? Number.parseInt(rest, 8)
      : rest.length > 1
        ? Number.parseInt(rest.slice(1), 16)
        : undefined;
    if (code === undefined ? "xuUN".includes(rest) : code > 0x10ffff)
      throw new Refusal(`the escape ${whole} is malformed or not supported`, at);
    return code === undefined ? (rest === "\n" ? "" : (ESCAPES.get(rest) ?? whole)) : String.fromCodePoint(code);
  });
}
