import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

/** Puts the parser and the one grammar used, with their licences, and the skim beside a bundle. */
export function copyPythonWasm(packageFolder: string, outDir: string): void {
  const { resolve } = createRequire(join(packageFolder, "package.json"));
  for (const file of [
    resolve("web-tree-sitter/tree-sitter.wasm"),
    resolve("tree-sitter-wasms/out/tree-sitter-python.wasm"),
    join(packageFolder, "GRAMMAR-NOTICES.txt"),
  ]) {
    copyFileSync(file, join(outDir, basename(file)));
  }
  const [source, target] = [join(packageFolder, "assembly/skim.ts"), join(outDir, "python-skim.wasm")];
  const options = ["-O3", "--runtime", "stub", "--noAssert", "--outFile", target];
  execFileSync(process.execPath, [resolve("assemblyscript/bin/asc.js"), source, ...options], { stdio: "inherit" });
}
