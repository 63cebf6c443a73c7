import { endOfLine, endOfRun, endOfTrivia, matchAt } from "./characters.ts";
import type { Cursor } from "./cursor.ts";
import { TAG_NAME } from "./jsx.ts";
import { endOfRegex } from "./literals.ts";
import { positionAfter } from "./position.ts";

/** Decides the two things that characters alone do not: what a `/` starts, and what a `<` starts. */
export interface Judge {
  startsRegex(cursor: Cursor): boolean;
  startsElement(cursor: Cursor): boolean;
}

const REST_OF_TYPE_PARAMETER = /\s*[,=]|\s+extends\s+[^\s=>/]/y;
const BEFORE_PARAMETERS = /\s*>\s*\(/y;
const MARKUP = /[<>{}]/g;
const CLOSING_TAG = /<\/\s*([^\s<>/]+)/g;

/** Judges by the token before and the characters after. One serves one text. */
export class Guesser implements Judge {
  /** True once a guess that could go either way decided whether a quote is code. Only that can hide an import. */
  isUnsure = false;
  /** Up to here, a search for a closing slash has failed. Searching again would take quadratic time. */
  private searchedTo = 0;
  private lastClosingTags: Map<string, number> | undefined;

  startsRegex({ text, at, tokens, startsLine }: Cursor): boolean {
    const position = positionAfter(tokens, tokens.count - 1);
    if (position === "operand") return true;
    // At the start of a line, what looks like an operand may have ended a declaration: `let a: T`.
    if ((position === "operator" && !startsLine) || at < this.searchedTo) return false;
    const end = endOfRegex(text, at);
    if (end === undefined) {
      this.searchedTo = endOfLine(text, at);
      return false;
    }
    this.isUnsure ||= /["'`]/.test(text.slice(at, end));
    return text[at + 1] !== " " && (position === "either" || text[end] === ".");
  }

  startsElement({ text, at, tokens }: Cursor): boolean {
    if (positionAfter(tokens, tokens.count - 1) === "operator") return false;
    const next = endOfTrivia(text, at + 1);
    return text[next] === ">" || this.startsNamedElement(text, next);
  }

  private startsNamedElement(text: string, at: number): boolean {
    const name = matchAt(text, at, TAG_NAME);
    const end = at + name.length;
    // Flow writes a bound as `<T: Bound>`.
    if (name === "" || name === "const" || name.endsWith(":")) return false;
    if (matchAt(text, end, REST_OF_TYPE_PARAMETER) !== "") return false;
    const opening = matchAt(text, end, BEFORE_PARAMETERS);
    if (opening === "") return true;

    // `<T>(a: T) => a` or `<b>(optional)</b>`. An element's text holds no `>` or `}`, and the element ends.
    const markup = text[endOfRun(text, end + opening.length, MARKUP)];
    if (markup === ">" || markup === "}") return false;
    this.lastClosingTags ??= new Map(Array.from(text.matchAll(CLOSING_TAG), (tag) => [tag[1] ?? "", tag.index]));
    return (this.lastClosingTags.get(name) ?? 0) > at;
  }
}
