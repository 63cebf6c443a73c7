import { expect, test } from "vitest";
import { chains, chainsAdded } from "../../../../test/support/graphs.ts";
import { breaches, loaded, memoryTree, sweepOf } from "../../../../test/support/memory.ts";
import { importGraph } from "../queries/graph.ts";

const json = JSON.stringify;
const UI = "app/src/ui/view.tsx";
const POOL = "app/src/db/pool.ts";

async function resolved(specifier, files) {
  const tree = memoryTree({ [POOL]: "", ...files, [UI]: `import ${json(specifier)};` });
  const { edges } = await importGraph(loaded({}).value, tree, { by: "file" });
  return edges.map(({ to }) => to).join(" ") || undefined;
}

const kit = (manifest, more = {}) => ({
  "package.json": json({ workspaces: ["libs/*"] }),
  "libs/kit/package.json": json({ name: "@x/kit", ...manifest }),
  "libs/kit/src/index.ts": "",
  "libs/kit/src/a/b.ts": "",
  ...more,
});

test.each([
  ["../db/pool", {}, POOL],
  ["../db/pool.js?raw", { "app/src/db/pool.js": "" }, POOL],
  ["../db", { "app/src/db/index.jsx": "" }, "app/src/db/index.jsx"],
  ["..", { "app/src/index.ts": "", "app/src.ts": "" }, "app/src/index.ts"],
  ["./a.mjs", { "app/src/ui/a.mts": "" }, "app/src/ui/a.mts"],
  ["./a", { "app/src/ui/a.d.ts": "" }, "app/src/ui/a.d.ts"],
  ["db/pool", { "app/jsconfig.json": json({ compilerOptions: { baseUrl: "src" } }) }, POOL],
  [
    "@/pool",
    {
      "app/tsconfig.json": json({ extends: ["missing-preset", "../base"] }),
      "base.json": '{"compilerOptions": {"paths": {"@/*": ["x/*", "app/src/db/*"],}}} // note',
    },
    POOL,
  ],
  [
    "~/db/pool",
    {
      "app/tsconfig.json": json({ extends: "../base.json" }),
      "base.json": json({ compilerOptions: { paths: { "~/*": [`$\{configDir}/src/*`] } } }),
    },
    POOL,
  ],
  [
    "@/db/pool",
    {
      "app/tsconfig.json": json({ references: [{ path: "./tsconfig.app.json" }] }),
      "app/tsconfig.app.json": json({ compilerOptions: { paths: { "@/*": ["src/*"] } } }),
    },
    POOL,
  ],
  ["#db/pool", { "app/package.json": json({ imports: { "#db/*": { node: "./dist/db/*.js" } } }) }, POOL],
  [
    "@/pool",
    {
      "app/tsconfig.json": json({ references: [{ path: "a.json" }, { path: "b.json" }] }),
      "app/a.json": json({ include: ["main/**/*"], compilerOptions: { paths: { "@/*": ["main/*"] } } }),
      "app/b.json": json({ include: ["src"], compilerOptions: { paths: { "@/*": ["src/db/*"] } } }),
      "app/main/pool.ts": "",
    },
    POOL,
  ],
  [
    "@x/kit",
    kit(
      { exports: { types: "./a.d.ts", browser: "./b.js", default: "./a.js" } },
      { "libs/kit/a.d.ts": "", "libs/kit/b.js": "", "libs/kit/a.js": "" },
    ),
    "libs/kit/a.d.ts libs/kit/a.js",
  ],
  [
    "@x/kit",
    kit(
      { main: "dist/main.js" },
      { "libs/kit/code/main.ts": "", "libs/kit/tsconfig.json": json({ include: ["code"] }) },
    ),
    "libs/kit/code/main.ts",
  ],
  [
    "alias",
    kit({}, { "app/package.json": json({ dependencies: { alias: "workspace:@x/kit@*" } }) }),
    "libs/kit/src/index.ts",
  ],
  ["@x/kit", kit({ main: "dist/index.js" }, { "libs/kit/dist/index.js": "" }), "libs/kit/src/index.ts"],
  ["#kit/a/b", kit({}, { "app/package.json": json({ imports: { "#kit/*": "@x/kit/*" } }) }), "libs/kit/src/a/b.ts"],
  ["@x/kit/b", kit({ exports: { "./*": { import: "./dist/esm/a/*.mjs" } } }), "libs/kit/src/a/b.ts"],
  [
    "@x/kit",
    kit({}, { "package.json": "{}", "pnpm-workspace.yaml": "packages:\n  - 'libs/**'" }),
    "libs/kit/src/index.ts",
  ],
  ["@x/kit", kit({}, { "package.json": json({ workspaces: ["libs/*", "!libs/kit"] }) }), undefined],
])("%s resolves (%#)", async (specifier, files, expected) => expect(await resolved(specifier, files)).toBe(expected));

test.each([
  ["fs", "node:fs/promises", "node:fs/promises"],
  ["node:fs", "fs", "node:fs"],
  ["@aws/*", "@aws/s3/deep", "@aws/s3/deep"],
  ["lodash", "lodash/fp", "lodash/fp"],
  ["lodash", "lodash-es", undefined],
  ["app/src/db/*", "../db/unwritten", "app/src/db/unwritten"],
  ["pool.ts", "../db/pool", "app/src/db/pool"],
  ["pool*", "../db/pool", undefined],
])("the pattern %s on %s", async (pattern, specifier, subject) => {
  const found = await breaches(
    { kind: "js-import", paths: [UI], forbid: [pattern] },
    { [POOL]: "", [UI]: `require(${json(specifier)})` },
    { version: 2 },
  );
  expect(found).toEqual(subject ? [`${UI}:1 ${subject}`] : []);
});

const noDb = { kind: "js-import", paths: ["ui/*"], forbid: ["db/*", "pg"], allow: ["db/read.ts"] };

test("with indirect, a chain ends at what is allowed", async () => {
  const files = {
    "ui/a.ts": 'import "../kit";\nimport "../db/read";\nimport "pg";',
    "kit.ts": 'import "pg";',
    "db/read.ts": 'import "pg";',
  };
  expect(await chains({ ...noDb, indirect: true }, files)).toEqual(["ui/a.ts:1 kit.ts:1 pg", "ui/a.ts:3 pg"]);
});

test("writing the target of an old import adds nothing, unless it changes what the import means", async () => {
  expect(await chainsAdded(noDb, { "ui/a.ts": 'import "../db/pool.js";' }, { "db/pool.ts": "" })).toEqual([]);
  const files = { "ui/a.ts": 'import "db/pool";', "tsconfig.json": json({ compilerOptions: { baseUrl: "." } }) };
  expect(await chainsAdded({ ...noDb, forbid: ["*.tsx"] }, files, { "db/pool.tsx": "" })).toEqual(["the-rule ui/a.ts"]);
});

test("a tsconfig that is not JSON is no clean sweep", async () => {
  const files = { "ui/a.ts": 'import "./b";', "tsconfig.json": "{ oops" };
  expect(await sweepOf({ version: 2, check: noDb }, files)).toMatchObject({
    passed: false,
    unevaluated_files: [{ path: "tsconfig.json", reason: expect.stringMatching(/not JSON/) }],
  });
});

test.each([
  ["libs/kit/package.json", "<<<<<<<"],
  ["pnpm-workspace.yaml", "packages:\n  - **/kit"],
])("a broken %s is not evaluated", async (path, text) => {
  const report = await sweepOf({ version: 2, check: noDb }, kit({}, { "ui/a.ts": 'import "@x/kit";', [path]: text }));
  expect(report).toMatchObject({ passed: false, unevaluated_files: [{ path }] });
});
