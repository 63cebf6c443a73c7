import {
  BACKSLASH,
  BANG,
  CLOSE_BRACE,
  CLOSE_PAREN,
  CLOSE_SQUARE,
  COLON,
  DOUBLE_QUOTE,
  EQUALS,
  endOfLine,
  HASH,
  isWordCharacter,
  LETTER_L,
  NEWLINE,
  OPEN_BRACE,
  OPEN_PAREN,
  OPEN_SQUARE,
  refuseMergeMarker,
  SEMICOLON,
  SINGLE_QUOTE,
} from "./characters.ts";
import { type Literal, openLiteral, skipLiteralText } from "./strings.ts";
import { Unparseable } from "./unparseable.ts";

/** Hears of everything in a statement that is not code. */
interface ScanListener {
  comment(from: number, to: number): void;
  /** A stretch of a literal, from its start or the end of a field to its end or the start of a field. */
  literalText?(from: number, to: number, startsLiteral: boolean, opensField: boolean): void;
}

const IN_STATEMENT = significant("\n#\\;:!'\"()[]{}");
const IN_HEADER = significant("\n#\\;:!'\"()[]{}l");

/**
 * Finds the end of the statement at `start`: its newline, comment or semicolon, or the offset behind the
 * colon of a header. Nesting is kept on a list, so its depth is free.
 */
export function scanStatement(text: string, start: number, isHeader: boolean, listener?: ScanListener): number {
  const isSignificant = isHeader ? IN_HEADER : IN_STATEMENT;
  // The offset of each open bracket, or the literal that an open field belongs to.
  const open: (number | Literal)[] = [];
  let lambdas = 0;

  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f || isSignificant[code] === 0) continue;
    const innermost = open.length > 0 ? open[open.length - 1] : undefined;

    switch (code) {
      case OPEN_PAREN:
      case OPEN_SQUARE:
      case OPEN_BRACE:
        open.push(at);
        break;
      case CLOSE_PAREN:
      case CLOSE_SQUARE:
      case CLOSE_BRACE:
        open.pop();
        if (typeof innermost === "object" && code === CLOSE_BRACE)
          at = resume(text, at, at + 1, innermost, open, listener);
        else refuseMismatch(text, innermost, at);
        break;
      case SINGLE_QUOTE:
      case DOUBLE_QUOTE: {
        const literal = openLiteral(text, at);
        at = resume(text, literal.start, at + literal.quote.length, literal, open, listener);
        break;
      }
      case COLON:
      case BANG: {
        const isOperator = text.charCodeAt(at + 1) === EQUALS;
        if (typeof innermost === "object" && (code === COLON || !isOperator)) {
          // A conversion is skipped like a format specification: both run to the field's closing brace.
          open.pop();
          innermost.openSpecs++;
          at = resume(text, at, at + 1, innermost, open, listener);
        } else if (isHeader && innermost === undefined && code === COLON && !isOperator && lambdas-- === 0) {
          return at + 1;
        }
        break;
      }
      case LETTER_L:
        if (innermost === undefined && isLambdaAt(text, at)) lambdas++;
        break;
      case HASH: {
        if (innermost === undefined) return at;
        const end = endOfLine(text, at);
        listener?.comment(at, end);
        at = end - 1;
        break;
      }
      case SEMICOLON:
        if (innermost === undefined) return at;
        break;
      case NEWLINE:
        if (innermost === undefined) return at;
        refuseMergeMarker(text, at + 1);
        break;
      case BACKSLASH:
        if (text.charCodeAt(at + 1) !== NEWLINE) throw new Unparseable("this backslash does not end its line", at);
        refuseMergeMarker(text, ++at + 1);
        break;
    }
  }

  const unclosed = open.at(-1);
  if (typeof unclosed === "object") throw new Unparseable("a field in this string is never closed", unclosed.start);
  if (unclosed !== undefined) throw new Unparseable(`this \`${text[unclosed]}\` is never closed`, unclosed);
  return text.length;
}

/** Crosses a literal's text up to its end or its next field, and returns the last offset crossed. */
function resume(
  text: string,
  from: number,
  textStart: number,
  literal: Literal,
  open: (number | Literal)[],
  listener: ScanListener | undefined,
): number {
  const end = skipLiteralText(text, textStart, literal);
  const opensField = text.charCodeAt(end - 1) === OPEN_BRACE;
  if (opensField) open.push(literal);
  listener?.literalText?.(from, end, from === literal.start, opensField);
  return end - 1;
}

function refuseMismatch(text: string, opener: number | Literal | undefined, at: number): void {
  if (typeof opener !== "number") throw new Unparseable(`this \`${text[at]}\` closes nothing`, at);
  // In ASCII, each closing bracket is one or two behind its partner.
  const distance = text.charCodeAt(at) - text.charCodeAt(opener);
  if (distance !== 1 && distance !== 2) {
    throw new Unparseable(`this \`${text[opener]}\` is closed by a \`${text[at]}\``, opener);
  }
}

function isLambdaAt(text: string, at: number): boolean {
  return (
    text.startsWith("lambda", at) &&
    !isWordCharacter(text.charCodeAt(at - 1)) &&
    !isWordCharacter(text.charCodeAt(at + 6))
  );
}

function significant(characters: string): Uint8Array {
  const table = new Uint8Array(0x80);
  for (const character of characters) table[character.charCodeAt(0)] = 1;
  return table;
}
