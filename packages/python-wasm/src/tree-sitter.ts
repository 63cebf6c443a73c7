import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

// Overlapping calls of `Parser.init` start two runtimes, and overlapping loads see each other's unlinked
// symbols. Every reader in the process therefore takes its turn in one queue, kept on the class they share.
const QUEUE = Symbol.for("lehre.tree-sitter.queue");
const shared: typeof Parser & { [QUEUE]?: Promise<unknown> } = Parser;

// Node's typings leave this to those of the browser.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

export function parserFor(runtime: URL, grammar: URL): Promise<Parser> {
  const load = async (): Promise<Parser> => {
    // Compiling a module this small here is quicker than handing it to another thread.
    const module = new WebAssembly.Module(readFileSync(runtime));
    const instantiateWasm = (imports: object, done: (instance: object, module: object) => void): void =>
      done(new WebAssembly.Instance(module, imports), module);
    await Parser.init({ instantiateWasm });
    return new Parser().setLanguage(await Language.load(readFileSync(grammar)));
  };
  const parser = (shared[QUEUE] ?? Promise.resolve()).then(load, load);
  shared[QUEUE] = parser;
  return parser;
}
