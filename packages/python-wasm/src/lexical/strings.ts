import { BACKSLASH, CLOSE_BRACE, isWordCharacter, NEWLINE, OPEN_BRACE } from "./characters.ts";
import { Unparseable } from "./unparseable.ts";

export interface Literal {
  /** Where its prefix starts. */
  readonly start: number;
  readonly quote: string;
  readonly raw: boolean;
  /** An f-string or a t-string. */
  readonly hasFields: boolean;
  /** How many format specifications are open. Inside one, a brace is never doubled to escape it. */
  openSpecs: number;
}

const PREFIX = /^(?:[rbuft]|r[bft]|[bft]r)$/;

export function openLiteral(text: string, quoteAt: number): Literal {
  let start = quoteAt;
  while (start > quoteAt - 3 && isWordCharacter(text.charCodeAt(start - 1))) start--;
  const word = start === quoteAt ? "" : text.slice(start, quoteAt).toLowerCase();
  const prefix = word !== "" && PREFIX.test(word) ? word : "";
  const mark = text.charAt(quoteAt);
  const isTriple = text[quoteAt + 1] === mark && text[quoteAt + 2] === mark;
  return {
    start: quoteAt - prefix.length,
    quote: isTriple ? mark + mark + mark : mark,
    raw: prefix.includes("r"),
    hasFields: prefix.includes("f") || prefix.includes("t"),
    openSpecs: 0,
  };
}

const NAMED_ESCAPE = /\\N\{[\w -]*\}/y;

/** Skips a literal's own text. Returns the offset behind its closing quote, or behind the `{` of its next field. */
export function skipLiteralText(text: string, from: number, literal: Literal): number {
  const { quote, hasFields } = literal;
  if (!hasFields && quote.length === 3) return skipLongText(text, from, literal);
  const mark = quote.charCodeAt(0);
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === mark && text.startsWith(quote, at)) {
      if (literal.openSpecs > 0) throw new Unparseable("a field in this string is never closed", literal.start);
      return at + quote.length;
    }
    if (code === BACKSLASH) {
      at = hasFields ? endOfEscape(text, at, literal) : at + 1;
    } else if (code === NEWLINE) {
      if (quote.length === 1 && literal.openSpecs === 0) break;
    } else if (hasFields && code === OPEN_BRACE) {
      if (literal.openSpecs > 0 || text.charCodeAt(at + 1) !== OPEN_BRACE) return at + 1;
      at++;
    } else if (code === CLOSE_BRACE && literal.openSpecs > 0) {
      literal.openSpecs--;
    }
  }
  throw neverClosed(literal);
}

/** Docstrings are a large share of all source, and `indexOf` crosses them faster than a loop does. */
function skipLongText(text: string, from: number, literal: Literal): number {
  for (let at = text.indexOf(literal.quote, from); at >= 0; at = text.indexOf(literal.quote, at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at + 3;
  }
  throw neverClosed(literal);
}

/** The last offset that an escape in a literal with fields covers. A backslash does not escape a brace. */
function endOfEscape(text: string, at: number, { raw }: Literal): number {
  const next = text.charCodeAt(at + 1);
  if (next === OPEN_BRACE || next === CLOSE_BRACE) return at;
  NAMED_ESCAPE.lastIndex = at;
  return !raw && NAMED_ESCAPE.test(text) ? NAMED_ESCAPE.lastIndex - 1 : at + 1;
}

function neverClosed({ start }: Literal): Unparseable {
  return new Unparseable("this string is never closed", start);
}
