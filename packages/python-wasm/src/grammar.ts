import { readFileSync } from "node:fs";
import type { Parser } from "web-tree-sitter";

let parser: Promise<Parser> | undefined;

/** One for the process: overlapping calls of `Parser.init` would start two runtimes. */
export function loadParser(): Promise<Parser> {
  parser ??= createParser();
  return parser;
}

async function createParser(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  // The runtime throws whatever it would print.
  await Parser.init({ wasmBinary: readBuilt("tree-sitter.wasm"), printErr() {} });
  return new Parser().setLanguage(await Language.load(readBuilt("tree-sitter-python.wasm")));
}

/** This path leads to `dist` from the sources, from the package's build and from an app's bundle alike. */
function readBuilt(name: string): Uint8Array {
  return readFileSync(new URL(`../dist/${name}`, import.meta.url));
}
