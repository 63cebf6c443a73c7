import { readFileSync } from "node:fs";
import type { Parser } from "web-tree-sitter";

// Node's typings leave WebAssembly to those of the browser.
declare const WebAssembly: { validate(bytes: Uint8Array): boolean };

let parser: Promise<Parser> | undefined;

/** One for the process: overlapping calls of `Parser.init` would start two runtimes. */
export function loadParser(): Promise<Parser> {
  parser ??= createParser();
  return parser;
}

async function createParser(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  const wasmBinary = readBuilt("tree-sitter.wasm");
  // Given a damaged file, the runtime also rejects a promise that nobody can catch, which ends the process.
  if (!WebAssembly.validate(wasmBinary)) throw new Error("tree-sitter.wasm is damaged; install lehre again");
  await Parser.init({ wasmBinary });
  return new Parser().setLanguage(await Language.load(readBuilt("tree-sitter-python.wasm")));
}

/** This path leads to `dist` from the sources, from the package's build and from an app's bundle alike. */
function readBuilt(name: string): Uint8Array {
  return readFileSync(new URL(`../dist/${name}`, import.meta.url));
}
