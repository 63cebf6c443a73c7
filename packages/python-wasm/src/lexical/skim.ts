// The other half of `assembly/skim.ts`, which crosses a file and names the lines that hold a clue.
import { growTo, instantiate, type Memory } from "../wasm-file.ts";
import { mayYieldFact } from "./filter.ts";
import { keywordAt, readLine, type Statement } from "./statements.ts";

interface Skimmer {
  readonly memory: Memory;
  readonly TEXT: { readonly value: number };
  skim(length: number, output: number): number;
}

const WORDS_PER_LINE = 4;
const HEADER = 1;
const SEVERAL = 2;
const ON_THE_WAY = 4;
// A line takes at least two characters, and may be named twice. Memory that is never touched costs nothing.
const OUTPUT_PER_CHARACTER = 4 * WORDS_PER_LINE;

let skimmer: Skimmer | undefined;

/**
 * The statements that can yield a fact. Those that can import, or start with `case`, have their parents.
 * Undefined for a file that is broken, or only unusual.
 */
export function skim(text: string): Statement[] | undefined {
  const lines = foundLines(text);
  if (!lines) return undefined;
  const chosen: Statement[] = [];
  const lastStatements: (Statement | undefined)[] = [];
  for (let at = 0; at < lines.length; at += WORDS_PER_LINE) {
    const start = lines[at] ?? 0;
    const form = lines[at + 2] ?? 0;
    const header = lines[at + 3] ?? -1;
    const parent = header < 0 ? undefined : lastStatements[header];
    const keyword = keywordAt(text, start);
    const isChosen = (form & ON_THE_WAY) === 0;
    if (form & SEVERAL || keyword === "match" || keyword === "case") {
      const statements: Statement[] = [];
      readLine(text, start, parent, statements);
      lastStatements.push(statements.at(-1));
      for (const statement of isChosen ? statements : []) if (mayYieldFact(text, statement)) chosen.push(statement);
    } else {
      const isHeader = (form & HEADER) > 0;
      const statement = { start, end: lines[at + 1] ?? 0, keyword, isHeader, lineStart: start, parent };
      lastStatements.push(statement);
      if (isChosen && mayYieldFact(text, statement)) chosen.push(statement);
    }
  }
  return chosen;
}

function foundLines(text: string): Int32Array | undefined {
  skimmer ??= instantiate<Skimmer>("python-skim");
  const { memory, TEXT } = skimmer;
  const end = TEXT.value + 2 * text.length;
  // The skim looks a few units ahead, and must find zeros there.
  const output = (end + 16) & ~3;
  growTo(memory, output + OUTPUT_PER_CHARACTER * (text.length + 1));
  Buffer.from(memory.buffer).write(text, TEXT.value, "utf16le");
  new Uint8Array(memory.buffer).fill(0, end, output);
  const count = skimmer.skim(text.length, output);
  return count < 0 ? undefined : new Int32Array(memory.buffer, output, count * WORDS_PER_LINE);
}
