import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

// Overlapping calls of `Parser.init` start two runtimes, and overlapping loads see each other's unlinked
// symbols. Every reader in the process therefore takes its turn in one queue, kept on the class they share.
const QUEUE = Symbol.for("lehre.tree-sitter.queue");
const shared: typeof Parser & { [QUEUE]?: Promise<unknown> } = Parser;

export function parserFor(runtime: URL, grammar: URL): Promise<Parser> {
  const load = async (): Promise<Parser> => {
    await Parser.init({ wasmBinary: readFileSync(runtime) });
    return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
  };
  const parser = (shared[QUEUE] ?? Promise.resolve()).then(load, load);
  shared[QUEUE] = parser;
  return parser;
}
