import { copyFileSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

const { resolve } = createRequire(import.meta.url);

/** Copies what the reader loads at run time, and its licences. The target must be the `dist` that holds the bundle. */
export function copyPythonWasm(targetFolder: string): void {
  mkdirSync(targetFolder, { recursive: true });
  for (const file of [
    resolve("web-tree-sitter/tree-sitter.wasm"),
    resolve("tree-sitter-wasms/out/tree-sitter-python.wasm"),
    resolve("./GRAMMAR-NOTICES.txt"),
  ]) {
    copyFileSync(file, join(targetFolder, basename(file)));
  }
}
