import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Options } from "tsup";
import { copyScriptWasm } from "../packages/js-wasm/copy-wasm.ts";
import { buildPythonWasm } from "../packages/python-wasm/build/wasm.ts";

// An app is built in its own folder.
const pythonWasm = resolve("../../packages/python-wasm");
const jsWasm = resolve("../../packages/js-wasm");

/** How an app is bundled: whole, and from the libraries' sources, so that it builds without them. */
export function bundle({ esbuildOptions, ...options }: Options): Options {
  return {
    target: "node20",
    format: "cjs",
    noExternal: [/./],
    outExtension: () => ({ js: ".cjs" }),
    esbuildOptions(esbuild, context) {
      esbuild.conditions = ["lehre-source"];
      esbuild.mainFields = ["module", "main"];
      // Its ES module declares a `require` of its own, which would hide the one that import() becomes.
      esbuild.alias = { "web-tree-sitter": createRequire(join(jsWasm, "package.json")).resolve("web-tree-sitter") };
      esbuildOptions?.(esbuild, context);
    },
    ...options,
  };
}

export async function addWasm(): Promise<void> {
  await buildPythonWasm(pythonWasm, "dist");
  copyScriptWasm(jsWasm, "dist");
}
