import { endOfRun, endOfTrivia, matchAt } from "./characters.ts";
import type { Cursor } from "./cursor.ts";
import { Kind } from "./tokens.ts";
import { refuseMergeMarker, Unparseable } from "./unparseable.ts";

export const TAG_NAME: RegExp = /[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe\uff00-\uffff][^\s<>{}()[\]/=,;"'`|&?!*+]*/y;
const ATTRIBUTE_NAME = /[^\s<>{}()[\]/=,;"'`|&?!*+]+/y;
const END_OF_TEXT = /[<{]/g;

/** Takes `<name`, or the `<` of a fragment. */
export function openTag(cursor: Cursor): void {
  const { text, at } = cursor;
  refuseMergeMarker(text, at);
  const nameStart = endOfTrivia(text, at + 1);
  const name = matchAt(text, nameStart, TAG_NAME);
  if (name === "" && text[nameStart] !== ">") throw new Unparseable("this tag cannot be read", at);
  cursor.open(Kind.Tag, nameStart + name.length);
  if (text[cursor.at] === "<") cursor.open(Kind.Angle, cursor.at + 1);
}

/** Reads the next piece of an opening tag. Attributes make no tokens, so their strings can name no module. */
export function scanInTag(cursor: Cursor): void {
  if (!cursor.skipTrivia()) return;
  const { text, at } = cursor;
  const character = text.charAt(at);
  refuseMergeMarker(text, at);
  if (character === "{") cursor.open(Kind.Container, at + 1);
  else if (character === "<") openTag(cursor);
  else if (character === "/") cursor.close(Kind.Value, endOfTag(text, at + 1));
  else if (character === ">") {
    cursor.tokens.setKind(cursor.innermost, Kind.Element);
    cursor.at++;
  } else if (character === '"' || character === "'") {
    // An attribute's string has no escapes, and may span lines.
    const end = text.indexOf(character, at + 1);
    if (end < 0) throw new Unparseable("this string is never closed", at);
    cursor.at = end + 1;
  } else {
    const { length } = character === "=" ? character : matchAt(text, at, ATTRIBUTE_NAME);
    if (length === 0) throw new Unparseable("this tag cannot be read", cursor.tokens.from(cursor.innermost));
    cursor.at += length;
  }
}

/** Skips an element's text, and reads what ends it. */
export function scanInElement(cursor: Cursor): void {
  const { text } = cursor;
  const at = endOfRun(text, cursor.at, END_OF_TEXT);
  cursor.at = at;
  if (at === text.length) return;
  if (text[at] === "{") cursor.open(Kind.Container, at + 1);
  else {
    const next = endOfTrivia(text, at + 1);
    if (text[next] === "/") closeElement(cursor, endOfTrivia(text, next + 1));
    else openTag(cursor);
  }
}

function closeElement(cursor: Cursor, nameStart: number): void {
  const { text, tokens, innermost } = cursor;
  const name = matchAt(text, nameStart, TAG_NAME);
  const opened = text.slice(endOfTrivia(text, tokens.from(innermost) + 1), tokens.to(innermost));
  if (name !== opened) throw new Unparseable("this element is never closed", tokens.from(innermost));
  cursor.close(Kind.Value, endOfTag(text, nameStart + name.length));
}

function endOfTag(text: string, from: number): number {
  const at = endOfTrivia(text, from);
  if (text[at] !== ">") throw new Unparseable("this tag cannot be read", from);
  return at + 1;
}
