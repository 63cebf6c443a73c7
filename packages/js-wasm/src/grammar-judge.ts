import type { Dialect } from "./dialect.ts";
import { loadParser } from "./grammar.ts";
import type { Judge } from "./lexical/judge.ts";

/** On garbage the parser is a hundred times slower than on code, and cannot always be stopped. */
const MAX_LENGTH = 64 * 1024;
/**
 * The parser recurses once for each open bracket that it can read two ways. Past two thousand, it overruns its
 * stack and corrupts the runtime for every grammar. Depth is unknown without tokens, so all openers count.
 */
const MAX_OPENERS = 1000;
/** The parser reports progress every hundred steps. Real code takes about one step for each character. */
const CHARACTERS_PER_REPORT = 10;
const MIN_REPORTS = 100;
const AMBIGUOUS_NODES = ["regex", "jsx_opening_element", "jsx_self_closing_element"];

/** Judges by a parse of the whole text. Nothing, unless that is faultless: a recovered tree is a guess too. */
export async function grammarJudge(text: string, { hasJsx }: Dialect): Promise<Judge | undefined> {
  if (text.length > MAX_LENGTH || text.replace(/[^([{<]+/g, "").length > MAX_OPENERS) return undefined;
  const parser = await loadParser(hasJsx ? "tsx" : "typescript");
  // Steps are counted and not time, so that the verdict is the same on every machine.
  let reportsLeft = MIN_REPORTS + text.length / CHARACTERS_PER_REPORT;
  const tree = parser.parse(text, null, { progressCallback: ({ hasError }) => hasError || reportsLeft-- < 0 });
  try {
    if (!tree || tree.rootNode.hasError) return undefined;
    const starts = new Set(tree.rootNode.descendantsOfType(AMBIGUOUS_NODES).map((node) => node?.startIndex));
    return { startsRegex: ({ at }) => starts.has(at), startsElement: ({ at }) => starts.has(at) };
  } finally {
    tree?.delete();
    // A parse that was stopped would otherwise resume on the next text.
    parser.reset();
  }
}
