import { mask } from "./mask.ts";
import type { Statement } from "./statements.ts";

// Every pattern here may match too much, never too little: the grammar has the last word.

const ALWAYS = new Set(["import", "from", "global", "assert"]);
const CLUE = /(?:print|import|import_module|__import__|except|global|assert)\b/;
// `indexOf` finds a word quicker than an expression does, and quickest by a rare first letter.
const PARTS_OF_CLUES = ["print", "mport", "xcept", "global", "assert"];
const MUTABLE_DEFAULT = /=[\s(\\]*(?:[[{#]|list|dict|set|bytearray|builtins)/g;
const BEYOND_ASCII = /[\x80-\uffff]+/g;
const NARROW_EXCEPT = /^except +(?!as\b|.*Exception)[\w(][\w .,()]*:$/;
const WORDS = /[\w\x80-\uffff]+/g;

/** Those of a file's statements that can yield a fact. Searching the whole text is quicker than trying each. */
export function statementsWithClues(text: string, statements: readonly Statement[]): Statement[] {
  const offsets = clueOffsets(text);
  let next = 0;
  return statements.filter((statement) => {
    const { start, end, keyword } = statement;
    while ((offsets[next] ?? start) < start) next++;
    return (keyword === "from" || (offsets[next] ?? end) < end) && mayYieldFact(text, statement);
  });
}

function clueOffsets(text: string): number[] {
  const offsets: number[] = [];
  for (const part of PARTS_OF_CLUES)
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) offsets.push(at);
  for (const pattern of [MUTABLE_DEFAULT, BEYOND_ASCII])
    for (const { index } of text.matchAll(pattern)) offsets.push(index);
  return offsets.sort((a, b) => a - b);
}

export function mayYieldFact(text: string, { start, end, keyword }: Statement): boolean {
  if (ALWAYS.has(keyword)) return true;
  const source = text.slice(start, end);
  return (
    hasClue(source) ||
    (source.search(MUTABLE_DEFAULT) >= 0 && /(?:def|lambda)\b/.test(source)) ||
    (source.match(BEYOND_ASCII)?.some((run) => normalName(run) !== run) ?? false)
  );
}

function hasClue(source: string): boolean {
  if (NARROW_EXCEPT.test(source) && !CLUE.test(source.slice("except".length))) return false;
  // A clue in a string or a comment is none.
  return CLUE.test(source) && CLUE.test(mask(source).code);
}

export function mentionsAny(statement: string, names: ReadonlySet<string>): boolean {
  return statement.match(WORDS)?.some((word) => names.has(normalName(word))) ?? false;
}

/** Python compares names in this form, so `ｐｒｉｎｔ` is `print`. */
export function normalName(name: string): string {
  return name.normalize("NFKC");
}
