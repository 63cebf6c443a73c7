import type { Parser } from "web-tree-sitter";

// The build copies both files to `dist`. This path leads there from the sources and from a bundle alike.
export const GRAMMAR_URL: string = new URL("../dist/tree-sitter-python.wasm", import.meta.url).href;
const RUNTIME_FILE = new URL("../dist/tree-sitter.wasm", import.meta.url);

/** The runtime is imported here, so that whoever parses nothing does not pay for it. */
export async function loadParser(): Promise<Parser> {
  return (await import("./tree-sitter.ts")).parserFor(RUNTIME_FILE, new URL(GRAMMAR_URL));
}
