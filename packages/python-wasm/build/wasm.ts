import { execFile } from "node:child_process";
import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { link } from "./link.ts";

/** Puts the skim, the parser and its grammar, with their licences, beside a bundle. */
export async function buildPythonWasm(packageFolder: string, outDir: string): Promise<void> {
  const { resolve } = createRequire(join(packageFolder, "package.json"));
  const run = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, [resolve(program), ...args]);
  const grammar = resolve("tree-sitter-wasms/out/tree-sitter-python.wasm");
  for (const file of [grammar, join(packageFolder, "GRAMMAR-NOTICES.txt")])
    copyFileSync(file, join(outDir, basename(file)));

  const [runtime, host] = [resolve("web-tree-sitter/tree-sitter.wasm"), join(packageFolder, "build/host.wat")];
  const skim = [join(packageFolder, "assembly/skim.ts"), "--outFile", join(outDir, "python-skim.wasm")];
  await Promise.all([
    run("assemblyscript/bin/asc.js", ...skim, "-O3", "--runtime", "stub", "--noAssert"),
    link({ runtime, grammar, host }, join(outDir, "python-parser"), (program, ...args) =>
      run(`binaryen/bin/${program}`, ...args),
    ),
  ]);
}
