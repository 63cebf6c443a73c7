import { mask } from "./mask.ts";
import type { Statement } from "./statements.ts";

// Every pattern here may match too much, never too little: the grammar has the last word.

const ALWAYS = new Set(["import", "from", "except", "global", "assert"]);
const CLUE = /(?:print|lambda|def|import|import_module|__import__|except|global|assert)\b/;
const CLUES_AND_LETTERS = new RegExp(`${CLUE.source}|[\\x80-\\uffff]+`, "g");
const MUTABLE_DEFAULT = /=[\s(\\]*(?:[[{#]|list|dict|set|bytearray|builtins)/;
const WORDS = /[\w\x80-\uffff]+/g;

/** The statements that can yield a fact, in order. */
export function statementsWithClues(text: string, statements: readonly Statement[]): Statement[] {
  const clues = text.matchAll(CLUES_AND_LETTERS);
  let clue = clues.next().value;
  return statements.filter(({ start, end, keyword }) => {
    let mayHaveDefaults = false;
    let hasClue = false;
    let mayHideClue = false;
    for (; clue && clue.index < end; clue = clues.next().value) {
      if (clue.index < start) continue;
      const [word] = clue;
      if (word === "lambda" || word === "def") mayHaveDefaults = true;
      else if (word.charCodeAt(0) < 0x80) hasClue = true;
      else mayHideClue ||= normalName(word) !== word;
    }
    if (ALWAYS.has(keyword) || (mayHaveDefaults && MUTABLE_DEFAULT.test(text.slice(start, end)))) return true;
    // A clue in a string or a comment is none.
    return mayHideClue || (hasClue && CLUE.test(mask(text.slice(start, end)).code));
  });
}

export function mentionsAny(statement: string, names: ReadonlySet<string>): boolean {
  return statement.match(WORDS)?.some((word) => names.has(normalName(word))) ?? false;
}

/** Python compares names in this form, so `ｐｒｉｎｔ` is `print`. */
export function normalName(name: string): string {
  return name.normalize("NFKC");
}
