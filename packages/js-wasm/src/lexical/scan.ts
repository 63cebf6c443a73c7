import { isDigit, isWordPart } from "./characters.ts";
import { Cursor } from "./cursor.ts";
import { openTag, scanInElement, scanInTag } from "./jsx.ts";
import type { Judge } from "./judge.ts";
import { endOfRegex, scanNumber, scanString, scanTemplate, scanWord } from "./literals.ts";
import { Kind, type Tokens } from "./tokens.ts";
import { refuseMergeMarker, Unparseable } from "./unparseable.ts";

/** Splits a text into tokens and pairs its brackets. It knows no statements, so new syntax cannot stop it. */
export function scan(text: string, hasJsx: boolean, judge: Judge): Tokens {
  const cursor = new Cursor(text);
  while (cursor.at < text.length) {
    const within = cursor.tokens.kind(cursor.innermost);
    if (within === Kind.Tag) scanInTag(cursor);
    else if (within === Kind.Element) scanInElement(cursor);
    else if (cursor.skipTrivia()) {
      const code = text.charCodeAt(cursor.at);
      if (isDigit(code)) scanNumber(cursor);
      else if (isWordPart(code)) scanWord(cursor);
      else scanSymbol(cursor, hasJsx, judge);
    }
  }
  if (cursor.innermost >= 0) throw neverClosed(cursor);
  return cursor.tokens;
}

function scanSymbol(cursor: Cursor, hasJsx: boolean, judge: Judge): void {
  const { text, at } = cursor;
  const character = text[at];
  if (cursor.startsLine) refuseMergeMarker(text, at);
  const isInAngles = cursor.tokens.kind(cursor.innermost) === Kind.Angle;

  if (character === "(" || character === "[" || character === "{") cursor.open(Kind.Punctuation, at + 1);
  else if (character === ")") closeBracket(cursor, "(");
  else if (character === "]") closeBracket(cursor, "[");
  else if (character === "}") closeBracket(cursor, "{");
  else if (character === '"' || character === "'") scanString(cursor);
  else if (character === "`") scanTemplate(cursor, true);
  else if (character === "#" || character === "\\") scanWord(cursor);
  else if (character === "/" && judge.startsRegex(cursor)) scanRegex(cursor);
  else if (character === "<" && isInAngles) cursor.open(Kind.Angle, at + 1);
  else if (character === ">" && isInAngles) cursor.close(Kind.Punctuation, at + 1);
  else if (character === "<" && hasJsx && judge.startsElement(cursor)) openTag(cursor);
  // UTF-16 without its mark would otherwise pass as a file with no imports.
  else if (character === "\0") throw new Unparseable("it has a null byte outside any string or comment", at);
  else cursor.take(Kind.Punctuation, at + punctuationLength(text, at));
}

/** Only those operators are kept whole whose parts would mean something else here. */
function punctuationLength(text: string, at: number): number {
  switch (text[at]) {
    case ".":
      return text.startsWith("...", at) ? 3 : 1;
    case "=":
      return text[at + 1] === ">" || text[at + 1] === "=" ? 2 : 1;
    case "+":
    case "-":
    case "<":
    case "|":
    case "&":
      return text[at + 1] === text[at] ? 2 : 1;
    default:
      return 1;
  }
}

function scanRegex(cursor: Cursor): void {
  const end = endOfRegex(cursor.text, cursor.at);
  if (end === undefined) throw new Unparseable("this regular expression is never closed", cursor.at);
  cursor.take(Kind.Value, end);
}

function closeBracket(cursor: Cursor, opener: string): void {
  const { text, tokens, at, innermost } = cursor;
  if (innermost < 0) throw new Unparseable(`this "${text[at]}" closes nothing`, at);
  if (text[tokens.to(innermost) - 1] !== opener) throw neverClosed(cursor);
  cursor.close(Kind.Punctuation, at + 1);
  if (tokens.kind(innermost) === Kind.Substitution) scanTemplate(cursor, false);
}

function neverClosed({ text, tokens, innermost }: Cursor): Unparseable {
  const kind = tokens.kind(innermost);
  if (kind === Kind.Tag || kind === Kind.Element)
    return new Unparseable("this element is never closed", tokens.from(innermost));
  const at = tokens.to(innermost) - 1;
  return new Unparseable(`this "${text[at]}" is never closed`, at);
}
