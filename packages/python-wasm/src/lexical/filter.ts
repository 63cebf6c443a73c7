import { mask } from "./mask.ts";
import type { Statement } from "./statements.ts";

// Every pattern here may match too much, never too little: the grammar has the last word.

const ALWAYS = new Set(["import", "from", "global", "assert"]);
const CLUE = /(?:print|import|import_module|__import__|except|global|assert)\b/;
// `indexOf` finds a word quicker than an expression does, and quickest by a rare first letter.
const PARTS_OF_CLUES = ["print", "mport", "from", "xcept", "global", "assert"];
const MUTABLE_DEFAULT = /=[\s(\\]*(?:[[{#]|list|dict|set|bytearray|builtins)/g;
const BEYOND_ASCII = /[\x80-\uffff]+/g;
const NARROW_EXCEPT = /^except +(?!as\b|.*Exception)[\w(][\w .,()]*:$/;
const WORDS = /[\w\x80-\uffff]+/g;

/** The statements that can yield a fact, in order. */
export function statementsWithClues(text: string, statements: readonly Statement[]): Statement[] {
  const chosen = new Set<Statement>();
  /** Offers each statement with a hit to `keeps`, once. `find` gives the first hit from an offset on, or -1. */
  const search = (find: (from: number) => number, keeps: (source: string, keyword: string) => boolean): void => {
    for (let at = find(0); at >= 0; ) {
      const statement = statementFrom(statements, at);
      if (!statement) return;
      const { start, end, keyword } = statement;
      if (at >= start && !chosen.has(statement) && keeps(text.slice(start, end), keyword)) chosen.add(statement);
      at = find(at >= start ? end : start);
    }
  };
  const finder = (pattern: RegExp) => (from: number) => {
    pattern.lastIndex = from;
    return pattern.exec(text)?.index ?? -1;
  };

  for (const part of PARTS_OF_CLUES) search((from) => text.indexOf(part, from), hasClue);
  search(finder(MUTABLE_DEFAULT), (source) => /(?:def|lambda)\b/.test(source));
  search(finder(BEYOND_ASCII), (source) => source.match(BEYOND_ASCII)?.some((run) => normalName(run) !== run) ?? false);
  return [...chosen].sort((a, b) => a.start - b.start);
}

function hasClue(source: string, keyword: string): boolean {
  if (ALWAYS.has(keyword)) return true;
  if (NARROW_EXCEPT.test(source) && !CLUE.test(source.slice("except".length))) return false;
  // A clue in a string or a comment is none.
  return CLUE.test(source) && CLUE.test(mask(source).code);
}

/** The statement that holds an offset, or else the next one. */
function statementFrom(statements: readonly Statement[], offset: number): Statement | undefined {
  let low = 0;
  for (let high = statements.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((statements[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return statements[low];
}

export function mentionsAny(statement: string, names: ReadonlySet<string>): boolean {
  return statement.match(WORDS)?.some((word) => names.has(normalName(word))) ?? false;
}

/** Python compares names in this form, so `ｐｒｉｎｔ` is `print`. */
export function normalName(name: string): string {
  return name.normalize("NFKC");
}
