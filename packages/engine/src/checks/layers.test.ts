import { expect, test } from "vitest";
import { chains, chainsAdded, modules } from "../../../../test/support/graphs.ts";
import { memoryTree, sweepOf } from "../../../../test/support/memory.ts";

const check = { kind: "layers", layers: [["web/*"], ["core/*"], ["store/*"]] };
const base = { "web/a": "", "web/b": "", "core/a": "", "store/a": "" };
const tree = (edges) => modules({ ...base, ...edges });

test.each([
  ["down and sideways pass", { "web/a": "store/a web/b", "store/a": "os" }, {}, []],
  [
    "up, also to a module that is not written yet",
    { "store/a": "core/a web/later" },
    {},
    ["store/a:1 core/a", "store/a:2 web.later"],
  ],
  [
    "the shortest chain to each thing reached",
    { "store/a": "x", x: "y web/a", y: "x web/a web/b" },
    {},
    ["store/a:1 x:2 web/a", "store/a:1 x:1 y:3 web/b"],
  ],
  ["a file of a layer answers for itself", { "store/a": "store/b", "store/b": "web/a" }, {}, ["store/b:1 web/a"]],
  ["not through a parent package", { "store/a": "kit/x", "kit/x": "", "kit/__init__": "web/a" }, {}, []],
  ["indirect: false", { "store/a": "x web/a", x: "web/b" }, { indirect: false }, ["store/a:2 web/a"]],
  [
    "an ignored hop",
    { "store/a": "x", x: "web/a web/b" },
    { ignore: [{ from: "x.py", to: "web/a.py" }] },
    ["store/a:1 x:2 web/b"],
  ],
  [
    "an exempt file is no way round",
    { "store/a": "store/old", "store/old": "web/a" },
    { except: ["old.py"] },
    ["store/a:1 store/old:1 web/a"],
  ],
])("layers: %s", async (_name, edges, options, expected) => {
  expect(await chains({ ...check, ...options }, tree(edges))).toEqual(expected);
});

test("it means the same in TypeScript, where a type-only hop can be left out", async () => {
  const files = { "web/a.ts": "", "store/a.ts": 'import "../x";', "x.ts": 'import type { A } from "./web/a.js";' };
  expect([await chains(check, files), await chains({ ...check, typeOnly: "ignore" }, files)]).toEqual([
    ["store/a.ts:1 x.ts:1 web/a.ts"],
    [],
  ]);
});

test("an unevaluable file costs the verdict only if the rule reaches it", async () => {
  const files = { ...tree({}), "x.py": "(" };
  const passes = async (more, only) => (await sweepOf({ version: 2, check }, { ...files, ...more }, { only })).passed;
  const reaching = modules({ "store/a": "x" });
  expect([
    await passes({}),
    await passes(reaching),
    await passes(reaching, ["store/a.py"]),
    await passes(reaching, ["web/a.py"]),
  ]).toEqual([true, false, false, true]);
  expect(await chainsAdded(check, files, reaching)).toEqual(["lehre/unevaluable x.py"]);
});

test("a write is denied for the chain that it completes, by an edit, a creation or a deletion", async () => {
  const waiting = tree({ "store/a": "kit/x", "kit/y": "" });
  expect(await chainsAdded(check, waiting, modules({ "kit/x": "web/a" }))).toEqual(["store/a:1 kit/x:1 web/a"]);
  const shadowed = { ...tree({ "kit/__init__": "web/a", "kit/x": "" }), "store/a.py": "from kit import x" };
  expect(await chainsAdded(check, shadowed, { "kit/x.py": null })).toEqual(["store/a:1 kit/__init__:1 web/a"]);
});

test("rerouting an old chain adds nothing, and neither does repairing one of its hops", async () => {
  const old = tree({ "store/a": "x", x: "web/a", y: "web/a" });
  expect(await chainsAdded(check, old, modules({ x: "y" }))).toEqual([]);
  const repair = (x) => chainsAdded(check, { ...old, "x.py": "(" }, modules({ x }), { committed: memoryTree(old) });
  expect([await repair("web/a"), await repair("web/a web/b")]).toEqual([[], ["store/a:1 x:2 web/b"]]);
});

test("a suppression on the import that starts a chain covers it", async () => {
  const files = { ...tree({ x: "web/a" }), "store/a.py": "import x  # lehre: allow the-rule -- for now" };
  expect(await sweepOf({ version: 2, check }, files)).toMatchObject({
    passed: true,
    suppressed: 1,
    suppression_problems: [],
  });
});

test("a sweep of one hop shows the chain through it", async () => {
  expect(await chains(check, tree({ "store/a": "x", x: "web/a", "core/a": "web/b" }), {}, { only: ["x.py"] })).toEqual([
    "store/a:1 x:1 web/a",
  ]);
});

test("a chain of 10,000 files overflows no stack", async () => {
  const hops = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, at) => [`kit/m${at}`, at < 9999 ? `kit/m${at + 1}` : "web/a"]),
  );
  const lengths = async (each, edges) =>
    (await sweepOf({ version: 2, check: each }, tree({ ...hops, ...edges }))).violations.map(
      ({ chain }) => chain.length,
    );
  expect(await lengths(check, { "store/a": "kit/m0" })).toEqual([10_001]);
  expect(await lengths({ kind: "no-cycles", paths: ["*"] }, { "web/a": "kit/m0" })).toEqual([10_001]);
});
