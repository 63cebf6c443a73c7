import { expect, test } from "vitest";
import { chains, chainsAdded, modules } from "../../../../test/support/graphs.ts";
import { loaded, memoryTree, sweepOf } from "../../../../test/support/memory.ts";
import { updateBaseline } from "../baseline/update.ts";

const check = { kind: "no-cycles", paths: ["*"] };
const knot = { a: "b", b: "c", c: "a d", d: "c" };

test("one finding for each knot, with a shortest cycle", async () => {
  expect(await chains(check, modules({ ...knot, x: "y a", y: "x", self: "self" }))).toEqual(["c:2 d:1 c", "x:1 y:1 x"]);
});

test.each([
  ["closes a cycle, and is shown on its own import", { a: "b", b: "c", c: "" }, { c: "os a" }, ["c:2 a:1 b:1 c"]],
  ["tightens a knot", knot, { a: "b c" }, ["a:2 c:1 a"]],
  ["joins a knot", { ...knot, d: "c e", e: "" }, { e: "a" }, ["e:1 a:1 b:1 c:2 d:2 e"]],
  ["loosens a knot", knot, { a: "" }, []],
  ["repeats an import of a knot", knot, { a: "b b" }, []],
  ["imports a knot from outside", knot, { e: "a" }, []],
])("a write that %s", async (_name, before, writes, expected) => {
  expect(await chainsAdded(check, modules(before), modules(writes))).toEqual(expected);
});

test("a baselined knot may shrink, but not tighten", async () => {
  const subject = {
    ruleset: loaded({ version: 2, check }).value,
    tree: memoryTree(modules(knot)),
    baseline: [],
    unreadableDirectories: [],
  };
  const { entries: baseline } = await updateBaseline(subject, false, new Map());
  const after = (edges) => chains(check, modules({ ...knot, ...edges }), {}, { baseline });
  expect([await after({}), await after({ a: "" }), await after({ d: "c b" })]).toEqual([[], [], ["d:2 b:1 c:2 d"]]);
});

test("a suppression takes its import out of the graph", async () => {
  const files = { ...modules({ a: "b", b: "c" }), "c.py": "import a  # lehre: allow the-rule -- lazily loaded" };
  expect(await sweepOf({ version: 2, check }, files)).toMatchObject({
    passed: true,
    suppressed: 1,
    suppression_problems: [],
  });
});

const crossed = { "p/a/x": "p/b/x", "p/a/y": "", "p/b/x": "", "p/b/y": "p/a/y" };

test.each([
  ["files", crossed, []],
  ["folders", crossed, ["p/a/x:1 p/b/y:1 p/a/y"]],
  ["folders", { "p/a/x": "p/a/y p/top", "p/a/y": "p/a/x", "p/top": "p/a/x" }, []],
  ["siblings", { "p/a/x": "p/top p", "p/a/y": "", "p/top": "p/a/y", "p/__init__": "p/a/x" }, ["p/a/x:1 p/top:1 p/a/y"]],
])("between %s: %j", async (between, edges, expected) => {
  expect(await chains({ ...check, between }, modules(edges))).toEqual(expected);
});

test("between folders, one more import along an old link is not new", async () => {
  expect(
    await chainsAdded({ ...check, between: "folders" }, modules(crossed), modules({ "p/a/new": "p/b/y" })),
  ).toEqual([]);
});
