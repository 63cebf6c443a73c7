import { copyFileSync, rmSync } from "node:fs";
import { transform } from "esbuild";
import { defineConfig } from "tsup";
import { bundle, copyGrammars } from "../../scripts/tsup-bundle.ts";

// The builds run at once, so none may clean.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  bundle({ entry: ["src/lehre.ts"] }),
  // It runs inside OpenCode, so it is one plain module, without the command's tricks for starting fast.
  bundle({ entry: ["src/opencode.ts"], shims: true, minifyWhitespace: true }),
  bundle({
    // Split at every import(), so that a call loads what it needs and no more. `src/start` runs the pieces.
    entry: ["src/cli.ts", "src/hook.ts"],
    format: "esm",
    splitting: true,
    esbuildOptions(options) {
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
      copyGrammars();
      copyFileSync("../../packages/schema/ruleset.schema.json", "dist/ruleset.schema.json");
    },
  }),
]);
