import { endOfLine, isLineEnd, isSpace } from "./characters.ts";
import { type Kind, Tokens } from "./tokens.ts";
import { Unparseable } from "./unparseable.ts";

const SLASH = 47;
const STAR = 42;
const HAS_LINE_END = /[\n\u2028\u2029]/;

/** A place in a text, with the tokens before it. What is open is kept in an array, so nesting needs no stack. */
export class Cursor {
  readonly text: string;
  readonly tokens: Tokens;
  at: number;
  startsLine = true;
  /** The last opener that is not closed yet, or -1. */
  innermost = -1;
  private readonly outer: number[] = [];

  constructor(text: string) {
    this.text = text;
    this.tokens = new Tokens(text);
    this.at = text.startsWith("#!") ? endOfLine(text, 0) : 0;
  }

  /** Takes the text up to `to` as a token. */
  take(kind: Kind, to: number): number {
    const index = this.tokens.add(kind, this.at, to, this.startsLine, this.innermost >= 0);
    this.at = to;
    this.startsLine = false;
    return index;
  }

  open(kind: Kind, to: number): void {
    this.outer.push(this.innermost);
    this.innermost = this.take(kind, to);
  }

  close(kind: Kind, to: number): void {
    this.tokens.pair(this.innermost, this.take(kind, to));
    this.innermost = this.outer.pop() ?? -1;
  }

  /** Moves past spaces and comments. False at the end of the text. */
  skipTrivia(): boolean {
    const { text } = this;
    while (this.at < text.length) {
      const code = text.charCodeAt(this.at);
      if (code === SLASH) {
        if (!this.skipComment()) return true;
      } else if (isSpace(code)) {
        if (isLineEnd(code)) this.startsLine = true;
        this.at++;
      } else return true;
    }
    return false;
  }

  private skipComment(): boolean {
    const { text, at } = this;
    const second = text.charCodeAt(at + 1);
    if (second === SLASH) {
      this.tokens.comments.push(at);
      this.at = endOfLine(text, at);
    } else if (second === STAR) {
      const end = text.indexOf("*/", at + 2);
      if (end < 0) throw new Unparseable("this comment is never closed", at);
      this.startsLine ||= HAS_LINE_END.test(text.slice(at, end));
      this.at = end + 2;
    }
    return this.at > at;
  }
}
