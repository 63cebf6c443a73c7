import { type Facts, MAX_SOURCE_BYTES, spansIn } from "@lehre/schema";
import { collectFacts } from "./collect.ts";
import { decodePython } from "./decode.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import { SourceFile } from "./source-file.ts";
import { type AnswerStore, StatementParser } from "./statement-parser.ts";

export { GRAMMAR_URL } from "./grammar.ts";
export { pythonLines, pythonLinesAt } from "./lines.ts";
export type { AnswerStore };

export interface ReaderOptions {
  /** False hands the grammar every statement as it is written. It is slower, and exists to check the short cuts. */
  readonly filter?: boolean;
  /** True gives `OutlinedFacts` where it can. They are quicker to make, and are not plain data. */
  readonly outlined?: boolean;
  readonly store?: AnswerStore;
}

/** Returns a function from the bytes of a Python file to its facts. */
export function pythonReader({
  filter = true,
  outlined = false,
  store,
}: ReaderOptions = {}): (bytes: Uint8Array) => Promise<Facts> {
  const parser = new StatementParser(store);
  return async (bytes) => {
    if (bytes.length > MAX_SOURCE_BYTES)
      return { status: "unparseable", reason: "it is larger than the limit of 10 MB" };
    let text = "";
    try {
      text = decodePython(bytes);
      const file = new SourceFile(parser, text, filter);
      return await parser.run(() => collectFacts(file, outlined));
    } catch (error) {
      if (!(error instanceof Unparseable)) throw error;
      return { status: "unparseable", reason: error.message, span: spansIn(text)(error.offset, error.offset) };
    }
  };
}
