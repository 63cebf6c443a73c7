import { describe, expect, test } from "vitest";
import { loaded, memoryTree, verdictOn } from "../../../../test/support/memory.ts";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW } from "../../../../test/support/rules.ts";
import { loadRuleset } from "../../../schema/src/index.ts";

const RULESET = ".lehre/ruleset.json";
const placesOf = async (...args) => (await verdictOn(...args)).findings.map((f) => `${f.rule_id} ${f.path}:${f.line}`);

describe("content rules deny what a write adds", () => {
  test.each([
    ["a moved violation", BAD, `\n\n${BAD}`, []],
    ["a respelt one", BAD, "from ..store import rows\n", []],
    ["one more name of the module", "from store.rows import a\n", "from store.rows import a, b\n", []],
    ["a second copy", BAD, BAD + BAD, [2]],
    ["a second module", "from store import rows\n", "from store import rows, keys\n", [1]],
    ["one module for another", BAD, "import store.keys\n", [1]],
    ["the new line of two with one subject", BAD, `from store import rows\n${BAD}`, [1]],
    ["a file that stays broken", "(", `${BAD}(`, []],
  ])("%s", async (_name, before, after, lines) => {
    const files = { ...shop, "src/store/keys.py": "", [VIEW]: before };
    expect(await placesOf({ check: noStore }, files, { [VIEW]: after })).toEqual(
      lines.map((line) => `the-rule ${VIEW}:${line}`),
    );
  });

  test("breaking a file is an addition", async () => {
    expect(await placesOf({ check: noPrint }, { "a.py": "" }, { "a.py": "\n(" })).toEqual(["lehre/unevaluable a.py:2"]);
  });

  test("a repair is compared with the committed version", async () => {
    const repair = (content) =>
      placesOf(
        { check: noPrint },
        { "a.py": "(" },
        { "a.py": content },
        { committed: memoryTree({ "a.py": "print(1)" }) },
      );
    expect(await repair("print(1)")).toEqual([]);
    expect(await repair("print(2)\nprint(1)")).toEqual(["the-rule a.py:1"]);
  });

  test("a new module that makes an old import forbidden is denied there", async () => {
    const found = await placesOf({ check: noStore }, { [VIEW]: "import store.rows" }, { "src/store/rows.py": "" });
    expect(found).toEqual([`the-rule ${VIEW}:1`]);
  });

  test("so is a folder's first module, whatever else the folder holds", async () => {
    const files = { [VIEW]: "import store", "src/store/README.md": "" };
    expect(await placesOf({ check: noStore }, files, { "src/store/rows.py": "" })).toEqual([`the-rule ${VIEW}:1`]);
  });

  test("an edit that leaves the imports alone does not list the tree", async () => {
    const unlisted = (content) => ({
      ...memoryTree({ [VIEW]: content }),
      files: () => Promise.reject(new Error("listed")),
    });
    const trees = { before: unlisted(BAD), after: unlisted(`${BAD}x = 1`) };
    expect((await verdictOn({ check: noStore }, { [VIEW]: "" }, { [VIEW]: "" }, trees)).allowed).toBe(true);
  });
});

test("a path rule denies any write, and no deletion", async () => {
  const fields = { check: { kind: "forbid-path", paths: ["utils.py"] } };
  expect(await placesOf(fields, { "utils.py": "" }, { "utils.py": "x" })).toEqual(["the-rule utils.py:null"]);
  expect(await placesOf(fields, { "utils.py": "" }, { "utils.py": null })).toEqual([]);
});

test("advice comes along once, and denies nothing", async () => {
  const fields = { rules: [rule({ kind: "forbid-path", paths: ["a.py"] }, { severity: "advisory" })] };
  expect(await verdictOn(fields, {}, { "a.py": "" })).toMatchObject({
    allowed: true,
    findings: [{ severity: "advisory" }],
  });
  expect((await verdictOn(fields, { "a.py": "" }, { "a.py": "x" })).findings).toEqual([]);
});

test("one denial has the findings of every gate", async () => {
  const units = [
    { id: "a", paths: ["a/*"] },
    { id: "b", paths: ["b/*"], depends_on: ["a"] },
  ];
  const found = await placesOf({ check: noPrint, units }, {}, { "b/x.py": "print(1)", ".lehre/units/a.done": "" });
  expect(found).toEqual(["lehre/control-plane null:null", "lehre/build-order b/x.py:null", "the-rule b/x.py:1"]);
});

describe("the control plane", () => {
  const text = (fields) => JSON.stringify(ruleset(fields));

  test.each([
    [".lehre/cache/facts", ""],
    [".LEHRE/Units/a.done", ""],
    [".lehre", null],
    ["sub/.lehre/ruleset.json", text({ check: noPrint })],
    [RULESET, null],
    [RULESET, "{"],
    [RULESET, text({})],
    [RULESET, text({ check: noPrint, version: 99 })],
  ])("refuses %s as %j", async (path, content) => {
    expect((await verdictOn({ check: noPrint }, {}, { [path]: content })).allowed).toBe(false);
  });

  test.each([
    ["a.md", "", false],
    [RULESET, "{ still broken", true],
    [RULESET, text({ check: noPrint }), true],
    [RULESET, text({}), false],
    [RULESET, null, false],
  ])("under a broken ruleset, %s as %j gives %s", async (path, content, allowed) => {
    const state = { ruleset: loadRuleset("{"), committedRuleset: async () => loaded({ check: noPrint }) };
    expect((await verdictOn({}, {}, { [path]: content }, state)).allowed).toBe(allowed);
  });

  test("a newer ruleset may not be edited", async () => {
    const verdict = await verdictOn({}, {}, { [RULESET]: text({}) }, { ruleset: loadRuleset(text({ version: 99 })) });
    expect(verdict).toMatchObject({ allowed: false, findings: [{ next: expect.stringContaining("upgrade") }] });
  });
});
