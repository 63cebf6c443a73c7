// Where every block is indented by four spaces, a line is sound if the next one is indented to fit it. That needs no
// stack, so one regular expression can cross all the lines between two clues, which are then never split.
import { endOfLine } from "./characters.ts";
import { MUTABLE_VALUE, mayYieldFact } from "./filter.ts";
import { ordinary } from "./ordinary.ts";
import { readLine, type Statement } from "./statements.ts";
import { Unparseable } from "./unparseable.ts";

// A letter of each word that the filter looks for, with what follows it in that word.
const CLUES = { l: "ambda|obal", p: "rint|ort", s: "sert", x: "cept" };
const WITHOUT_CLUES = ordinary(String.raw`\x80-\uffff`, CLUES, { ...CLUES, "=": MUTABLE_VALUE });

const STEP = 4;
const BLANK_LINES = String.raw`(?: *(?:#[^\n]*)?\n)*`;
const CODE = String.raw`[^\0- #\\<=>]`;
const INDENT = `(?: {${STEP}})*`;
const LINE_END = String.raw`(?:#[^\n]*)?\n${BLANK_LINES}`;
const OPENS_BLOCK = String.raw`: *${LINE_END}(?=\k<indent> {${STEP}}${CODE})`;
const OPENS_NONE = String.raw`${LINE_END}(?!\k<indent> )(?=${INDENT}${CODE})`;
const PLAIN_LINES = new RegExp(
  `(?:(?<indent> *)(?=${CODE})(?!from)${WITHOUT_CLUES}(?:${OPENS_BLOCK}|${OPENS_NONE}))*`,
  "y",
);
const TO_NEXT_LINE = new RegExp(String.raw`${BLANK_LINES}(?: *(?:#[^\n]*)?$|(?=${INDENT}${CODE}))`, "y");
const SPACES = / */y;
// The expression's stack grows with the text that it crosses.
const WINDOW = 50_000;

/** The statements that can yield a fact, without their parents. Undefined for a file that is broken, or less regular. */
export function skim(text: string): Statement[] | undefined {
  const statements: Statement[] = [];
  let at = text.includes("\0") ? undefined : nextLine(text, 0);
  if (at === undefined || indentAt(text, at) > 0) return undefined;
  while (at < text.length) {
    PLAIN_LINES.lastIndex = at;
    PLAIN_LINES.test(text.slice(0, at + WINDOW));
    at = readRegularLine(text, PLAIN_LINES.lastIndex, statements);
    if (at === undefined) return undefined;
  }
  return statements.filter((statement) => mayYieldFact(text, statement));
}

/** Returns where the next line of code starts. */
function readRegularLine(text: string, start: number, statements: Statement[]): number | undefined {
  const indent = indentAt(text, start);
  // Whether this is a keyword depends on the block around it.
  if (text.startsWith("case", start + indent)) return undefined;
  try {
    const next = nextLine(text, endOfLine(text, readLine(text, start + indent, undefined, statements)) + 1);
    if (next === undefined) return undefined;
    const nextIndent = indentAt(text, next);
    return (statements.at(-1)?.isHeader ? nextIndent === indent + STEP : nextIndent <= indent) ? next : undefined;
  } catch (error) {
    if (error instanceof Unparseable) return undefined;
    throw error;
  }
}

function nextLine(text: string, from: number): number | undefined {
  TO_NEXT_LINE.lastIndex = Math.min(from, text.length);
  return TO_NEXT_LINE.test(text) ? TO_NEXT_LINE.lastIndex : undefined;
}

function indentAt(text: string, lineStart: number): number {
  SPACES.lastIndex = lineStart;
  SPACES.test(text);
  return SPACES.lastIndex - lineStart;
}
