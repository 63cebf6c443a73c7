import { type Facts, MAX_SOURCE_BYTES, spansIn } from "@lehre/schema";
import { collectFacts } from "./collect.ts";
import { decodePython } from "./decode.ts";
import { endOfLine } from "./lexical/characters.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import { SourceFile } from "./source-file.ts";
import { type AnswerStore, StatementParser } from "./statement-parser.ts";

export { GRAMMAR_URL } from "./grammar.ts";
export type { AnswerStore };

export interface ReaderOptions {
  /** False hands the grammar every statement as it is written. It is slower, and exists to check the short cuts. */
  readonly filter?: boolean;
  readonly store?: AnswerStore;
}

/** Returns a function from the bytes of a Python file to its facts. */
export function pythonReader({ filter = true, store }: ReaderOptions = {}): (bytes: Uint8Array) => Promise<Facts> {
  const parser = new StatementParser(store);
  return async (bytes) => {
    if (bytes.length > MAX_SOURCE_BYTES)
      return { status: "unparseable", reason: "it is larger than the limit of 10 MB" };
    let text = "";
    try {
      text = decodePython(bytes);
      const file = new SourceFile(parser, text, filter);
      return await parser.run(() => collectFacts(file));
    } catch (error) {
      if (!(error instanceof Unparseable)) throw error;
      return { status: "unparseable", reason: error.message, span: spansIn(text)(error.offset, error.offset) };
    }
  };
}

/**
 * The lines of a Python file, numbered as its facts are. Empty if it cannot be decoded. With `only`, which are line
 * numbers in ascending order, the list has gaps for all others.
 */
export function pythonLines(bytes: Uint8Array, only?: readonly number[]): string[] {
  try {
    const text = decodePython(bytes);
    return only ? someLines(text, only) : text.split("\n");
  } catch (error) {
    if (error instanceof Unparseable) return [];
    throw error;
  }
}

function someLines(text: string, numbers: readonly number[]): string[] {
  const lines: string[] = [];
  let [line, start] = [1, 0];
  for (const number of numbers) {
    for (; line < number && start <= text.length; line++) start = endOfLine(text, start) + 1;
    if (start <= text.length) lines[line - 1] = text.slice(start, endOfLine(text, start));
  }
  return lines;
}
