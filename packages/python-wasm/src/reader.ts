import { type Facts, type SourceFacts, spansIn, type Wanted } from "@lehre/schema";
import { collectFacts } from "./collect.ts";
import { decodePython } from "./decode.ts";
import { loadParser } from "./grammar.ts";
import { statementsWithClues } from "./lexical/filter.ts";
import { splitStatements } from "./lexical/statements.ts";
import { Unparseable } from "./lexical/unparseable.ts";
import { readNames, wantsNames } from "./names/read.ts";
import { SplitFile } from "./split-file.ts";
import { suppressionsIn } from "./suppressions.ts";

interface ReadOptions {
  /** False parses every statement. It is slower, and exists to check the filter. */
  readonly filter?: boolean;
}

/** Imports are read even if they are not wanted, because a broken one makes the file unparseable. */
export async function readPython(content: Uint8Array, wanted: Wanted, options: ReadOptions = {}): Promise<Facts> {
  let text = "";
  try {
    text = decodePython(content);
    return await readText(text, wanted, options);
  } catch (error) {
    if (error instanceof Unparseable)
      return { status: "unparseable", reason: error.message, span: spansIn(text)(error.offset, error.offset) };
    const cause = error instanceof Error ? error.message : String(error);
    return { status: "unreadable", reason: `the Python parser could not run: ${cause}` };
  }
}

async function readText(text: string, wanted: Wanted, { filter = true }: ReadOptions): Promise<SourceFacts> {
  const statements = splitStatements(text);
  const suppressions = suppressionsIn(text, statements);
  const withConstructs = wanted.has("constructs");
  const withNames = wantsNames(wanted);
  const chosen = filter ? statementsWithClues(text, statements, withConstructs) : statements;
  if (chosen.length === 0 && !withNames) return { status: "read", imports: [], constructs: [], suppressions };

  const file = new SplitFile(await loadParser(), text, statements, filter);
  const { imports, constructs, importStatements } = collectFacts(file, chosen);
  const names = withNames && readNames(file, importStatements, wanted);
  return { status: "read", imports, constructs: withConstructs ? constructs : [], suppressions, ...names };
}
