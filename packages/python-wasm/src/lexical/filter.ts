import { mask } from "./mask.ts";
import type { Statement } from "./statement.ts";

// Every pattern here may match too much, never too little: the grammar has the last word.

const IMPORT_WORD = /(?:import|import_module|__import__)\b/;
const CONSTRUCT_WORD = /(?:print|except|global|assert)\b/;
const MUTABLE_DEFAULT = /=[\s(\\]*(?:[[{#]|list|dict|set|bytearray|builtins)/;
const BEYOND_ASCII = /[\x80-\uffff]+/g;
const WORDS = /[\w\x80-\uffff]+/g;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "g");
const IMPORT_CLUE = anyOf(IMPORT_WORD, BEYOND_ASCII);
const ANY_CLUE = anyOf(IMPORT_CLUE, CONSTRUCT_WORD, MUTABLE_DEFAULT);

/** Those of a file's statements that can hold a wanted fact. Searching the whole text is quicker than trying each. */
export function statementsWithClues(
  text: string,
  statements: readonly Statement[],
  withConstructs: boolean,
): Statement[] {
  const clues = withConstructs ? ANY_CLUE : IMPORT_CLUE;
  let next = -1;
  return statements.filter(({ start, end, keyword }) => {
    if (keyword === "import" || keyword === "from") return true;
    if (next < start) {
      clues.lastIndex = start;
      next = clues.exec(text)?.index ?? text.length;
    }
    if (next >= end) return false;
    const source = text.slice(start, end);
    return hasWord(source, IMPORT_WORD) || mayDisguiseName(source) || (withConstructs && mayHoldConstruct(source));
  });
}

function mayHoldConstruct(source: string): boolean {
  return hasWord(source, CONSTRUCT_WORD) || (MUTABLE_DEFAULT.test(source) && /(?:def|lambda)\b/.test(source));
}

/** A word in a string or a comment does not count. */
function hasWord(source: string, word: RegExp): boolean {
  return word.test(source) && word.test(mask(source).code);
}

function mayDisguiseName(source: string): boolean {
  return source.match(BEYOND_ASCII)?.some((run) => normalName(run) !== run) ?? false;
}

export function mentionsAny(statement: string, names: ReadonlySet<string>): boolean {
  return statement.match(WORDS)?.some((word) => names.has(normalName(word))) ?? false;
}

/** Python compares names in this form, so `ｐｒｉｎｔ` is `print`. */
export function normalName(name: string): string {
  return name.normalize("NFKC");
}
