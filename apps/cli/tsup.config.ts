import { copyFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { type BuildOptions, transform } from "esbuild";
import { defineConfig, type Options } from "tsup";
import { copyPythonWasm } from "../../packages/python-wasm/copy-wasm.ts";

const pythonWasm = resolve("../../packages/python-wasm");
const common: Options = { target: "node20", noExternal: [/./], outExtension: () => ({ js: ".cjs" }) };

/** From the libraries' sources, so that installing from git builds this package alone. */
function fromSources(options: BuildOptions): void {
  options.conditions = ["lehre-source"];
  options.mainFields = ["module", "main"];
  // Its ES module declares a `require` of its own, which would hide the one that import() becomes.
  options.alias = { "web-tree-sitter": createRequire(join(pythonWasm, "package.json")).resolve("web-tree-sitter") };
}

// The builds run at once, so none may clean.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  { ...common, entry: ["src/lehre.ts"], format: "cjs" },
  // It runs inside OpenCode, so it is one plain module, without the command's tricks for starting fast.
  {
    ...common,
    entry: ["src/opencode.ts"],
    format: "cjs",
    shims: true,
    minifyWhitespace: true,
    esbuildOptions: fromSources,
  },
  {
    ...common,
    // Split at every import(), so that a call loads what it needs and no more. `src/start` runs the pieces.
    entry: ["src/cli.ts", "src/hook.ts"],
    format: "esm",
    splitting: true,
    esbuildOptions(options) {
      fromSources(options);
      options.define = { ...options.define, "import.meta.url": "__meta.url" };
    },
    plugins: [
      {
        // Only scripts can use cached code, and esbuild splits only ES modules. tsup's own conversion
        // would turn each `?.` and `??` into a call.
        name: "chunks-as-scripts",
        async renderChunk(source) {
          const supported = { "dynamic-import": false };
          const { code } = await transform(source, { format: "cjs", supported, minifyWhitespace: true });
          return { code };
        },
      },
    ],
    async onSuccess() {
      copyPythonWasm(pythonWasm, "dist");
      copyFileSync("../../packages/schema/ruleset.schema.json", "dist/ruleset.schema.json");
    },
  },
]);
