import { createHash } from "node:crypto";
import { copyFileSync, rmSync } from "node:fs";
import { transform } from "esbuild";
import { defineConfig } from "tsup";
import { addRuntimeFiles, bundle } from "../../scripts/tsup-bundle.ts";
import { mapPage } from "../../scripts/tsup-page.ts";

// The builds run at once, so none may clean.
rmSync("dist", { recursive: true, force: true });

/** Makes of a file what `src/compiled-code.ts` runs: its hash, and one function. */
async function asFunction(source: string): Promise<{ code: string }> {
  // This is how esbuild writes an import() of a module in the same file.
  const announced = source.replace(
    /(?<=\.then\(\(\) => (?:__toESM\d*)?\()((?:init|require)_\w+)\(\)/g,
    '(__onModule("$1"), $&)',
  );
  if (!announced.includes('__onModule("require_tree_sitter')) throw new Error("lehre.ts would not hear of the parser");
  // As an argument, the function is not dropped as unused.
  const wrapped = `__run(function (module, exports, require, __filename, __dirname, __onModule) {${announced}\n})`;
  const { code: minified } = await transform(wrapped, {
    minify: !process.env.LEHRE_READABLE_BUILD,
    legalComments: "eof",
  });
  // esbuild leaves regular expressions as they are, and one letter beyond ASCII makes a file slow to decode.
  const code = minified.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const hash = createHash("sha256").update(code).digest("hex").slice(0, 16);
  return { code: `//${hash}\n${code.replace("__run(function", "(function")}` };
}

export default defineConfig([
  bundle({ entry: ["src/lehre.ts"] }),
  // It runs inside OpenCode, so it is one plain module.
  bundle({ entry: ["src/opencode.ts"], shims: true, minifyWhitespace: true }),
  bundle({
    entry: ["src/cli.ts", "src/hook.ts"],
    shims: true,
    // A script that V8 runs from kept code cannot import().
    esbuildOptions: (options) => void Object.assign(options, { supported: { "dynamic-import": false } }),
    esbuildPlugins: [mapPage],
    plugins: [{ name: "as-function", renderChunk: asFunction }],
    async onSuccess() {
      await addRuntimeFiles();
      copyFileSync("../../packages/schema/ruleset.schema.json", "dist/ruleset.schema.json");
    },
  }),
]);
