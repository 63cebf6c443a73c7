import type { Parser } from "./tree-sitter/parser.ts";
import { wasmFile } from "./wasm-file.ts";

export const GRAMMAR_URL: string = wasmFile("tree-sitter-python").href;

/** The parser is imported here, so that whoever parses nothing does not pay for it. */
export async function loadParser(): Promise<Parser> {
  return new (await import("./tree-sitter/parser.ts")).Parser();
}
