import { createHash } from "node:crypto";
import { copyFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { type Plugin, transform } from "esbuild";
import { defineConfig } from "tsup";
import { addWasm, bundle } from "../../scripts/tsup-bundle.ts";
import { mapPage } from "../../scripts/tsup-page.ts";

// The builds run at once, so none may clean.
rmSync("dist", { recursive: true, force: true });

const inPackage = (path: string): string => resolve("../../packages", path);
const library = (name: string, user: string): string => createRequire(inPackage(`${user}/package.json`)).resolve(name);

/**
 * Loading code takes time even if it does not run. So these get files of their own, by the specifier that imports
 * them. Each has its own copy of what it imports in turn, so none may share state with its importer.
 */
const APART: Record<string, readonly [name: string, entry: string]> = {
  "web-tree-sitter": ["web-tree-sitter", library("web-tree-sitter", "js-wasm")],
  "./tree-sitter/parser.ts": ["python-parser", inPackage("python-wasm/src/tree-sitter/parser.ts")],
  undici: ["undici", library("undici", "probe")],
  yaml: ["yaml", library("yaml", "engine")],
  micromatch: ["micromatch", library("micromatch", "workspace")],
  "cross-spawn": ["cross-spawn", library("cross-spawn", "workspace")],
  "@lehre/python-wasm": ["python", inPackage("python-wasm/src/index.ts")],
  "@lehre/js-wasm": ["script", inPackage("js-wasm/src/index.ts")],
  "./shell/judge.ts": ["shell", resolve("../hook/src/shell/judge.ts")],
  "./judge.ts": ["write", inPackage("workspace/src/write/judge.ts")],
  "./project/gauge.ts": ["sweep", inPackage("workspace/src/project/gauge.ts")],
  "./compare.ts": ["compare", inPackage("workspace/src/project/compare.ts")],
  "./session/review.ts": ["session", inPackage("workspace/src/session/review.ts")],
  "./documents.ts": ["documents", inPackage("workspace/src/project/documents.ts")],
  "../picker.ts": ["picker", resolve("src/picker.ts")],
  "@lehre/report/map": ["map", inPackage("report/src/map/index.ts")],
  "../install/protect.ts": ["protect", inPackage("workspace/src/install/protect.ts")],
  "./script.ts": ["script-modules", inPackage("engine/src/resolve/script.ts")],
  "picomatch/posix.js": ["picomatch", library("picomatch/posix.js", "engine")],
  "./walk.ts": ["walk", inPackage("workspace/src/files/walk.ts")],
};

const piecesApart: Plugin = {
  name: "pieces-apart",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, kind }) => {
      const [name, entry = ""] = APART[path] ?? [];
      const isApart = name && (kind === "dynamic-import" || entry.includes("node_modules"));
      return isApart ? { path: `./${name}.cjs`, external: true } : undefined;
    });
  },
};

/** jsonc-parser's formatter, which nothing here uses, builds tables as it loads. Marked so, it is left out. */
const withoutJsonFormatter: Plugin = {
  name: "without-json-formatter",
  setup(build) {
    build.onResolve({ filter: /^\.\/impl\/(?:format|edit)$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("jsonc-parser") ? { path: resolve(resolveDir, `${path}.js`), sideEffects: false } : undefined,
    );
  },
};

/** Makes of a file what `src/start/pieces.ts` runs: its hash, and one function. */
async function asPiece(source: string): Promise<{ code: string }> {
  // This is how esbuild writes an import() of a module in the same file.
  const announced = source.replace(/(?<=\.then\(\(\) => \()init_(\w+)\(\)/g, '__piece.ran("$1"), $&');
  // As an argument, the function is not dropped as unused.
  const wrapped = `__run(function (module, exports, require, __filename, __dirname, __piece) {${announced}\n})`;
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
  // It runs inside OpenCode, so it is one plain module, without the command's tricks for starting fast.
  bundle({ entry: ["src/opencode.ts"], shims: true, minifyWhitespace: true }),
  bundle({
    entry: {
      cli: "src/cli.ts",
      gauge: "src/gauge.ts",
      hook: "src/hook.ts",
      ...Object.fromEntries(Object.values(APART)),
    },
    esbuildOptions(options) {
      options.define = { ...options.define, "import.meta.url": "__piece.url", "process.getBuiltinModule": "require" };
      options.supported = { "dynamic-import": false };
    },
    esbuildPlugins: [piecesApart, withoutJsonFormatter, mapPage],
    plugins: [{ name: "as-piece", renderChunk: asPiece }],
    async onSuccess() {
      await addWasm();
      copyFileSync("../../packages/schema/ruleset.schema.json", "dist/ruleset.schema.json");
    },
  }),
]);
