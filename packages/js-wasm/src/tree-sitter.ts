import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

// Two overlapping calls of `Parser.init` start two runtimes, and the later one strands the grammars of
// the earlier. Every reader in the process therefore waits on one promise, kept on the class they share.
const STARTED = Symbol.for("lehre.tree-sitter.started");
const shared: typeof Parser & { [STARTED]?: Promise<void> } = Parser;

export async function parserFor(runtime: URL, grammar: URL): Promise<Parser> {
  shared[STARTED] ??= Parser.init({ wasmBinary: readFileSync(runtime) });
  await shared[STARTED];
  return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
}
