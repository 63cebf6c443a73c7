import type { Parser } from "web-tree-sitter";

// The build copies these files to `dist`. This path leads there from the sources and from a bundle alike.
const wasmFile = (name: string): URL => new URL(`../dist/${name}.wasm`, import.meta.url);

const parsers: { tsx?: Promise<Parser>; typescript?: Promise<Parser> } = {};

/** The runtime is imported here, so that whoever parses nothing does not pay for it. */
export function loadParser(grammar: keyof typeof parsers): Promise<Parser> {
  parsers[grammar] ??= import("./tree-sitter.ts").then(({ parserFor }) =>
    parserFor(wasmFile("tree-sitter"), wasmFile(`tree-sitter-${grammar}`)),
  );
  return parsers[grammar];
}
