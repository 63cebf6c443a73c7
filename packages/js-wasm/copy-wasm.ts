import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

/** Puts the parser and the two grammars used, with their licences, beside a bundle. */
export function copyScriptWasm(packageFolder: string, targetFolder: string): void {
  const { resolve } = createRequire(join(packageFolder, "package.json"));
  for (const file of [
    resolve("web-tree-sitter/tree-sitter.wasm"),
    resolve("tree-sitter-wasms/out/tree-sitter-typescript.wasm"),
    resolve("tree-sitter-wasms/out/tree-sitter-tsx.wasm"),
    // Named apart from Python's notices, which land in the same folder.
    join(packageFolder, "SCRIPT-GRAMMAR-NOTICES.txt"),
  ]) {
    copyFileSync(file, join(targetFolder, basename(file)));
  }
}
