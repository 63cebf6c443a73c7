import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

/** Puts the parser and the one grammar used, with their licences, beside a bundle. */
export function copyPythonWasm(packageFolder: string, outDir: string): void {
  const { resolve } = createRequire(join(packageFolder, "package.json"));
  for (const file of [
    resolve("web-tree-sitter/tree-sitter.wasm"),
    resolve("tree-sitter-wasms/out/tree-sitter-python.wasm"),
    join(packageFolder, "GRAMMAR-NOTICES.txt"),
  ]) {
    copyFileSync(file, join(outDir, basename(file)));
  }
}
