import { renameSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW, WHY } from "./support/rules.ts";
import { project, rulesetFile } from "./support/scratch.ts";

const layered = (files) => project({ check: noStore }, { ...shop, ...files });

test("a denial has the place, the line, the rule, the reason and a way forward", () => {
  expect(layered().write(VIEW, `import os\n${BAD}`).reason).toMatchInlineSnapshot(`
    "lehre denied this write: 1 blocking finding.

    src/web/view.py:2:1 blocking [the-rule]
    \`src.store.rows\` may not be imported here
      2 | import src.store.rows
        | ^^^^^^^^^^^^^^^^^^^^^
      why:  Layers that touch cannot be changed apart.
      rule: files in src/web/* may not import src.store.*
      next: Remove the import: take what you need as an argument, or move the code to a module that may have it."
  `);
});

test("a good write gets no answer at all", () => {
  const input = (scratch) =>
    JSON.stringify({ tool_name: "Write", cwd: scratch.root, tool_input: { file_path: VIEW, content: "" } });
  const scratch = layered();
  expect(scratch.run(["hook"], { input: `\ufeff${input(scratch)}` })).toMatchObject({ status: 0, text: "" });
});

test("advice arrives as context", () => {
  const answer = project({ rules: [rule(noPrint, { severity: "advisory" })] }).write("a.py", "print(1)");
  expect(answer).toMatchObject({ decision: "none", context: expect.stringContaining(WHY) });
});

test("each editing tool is judged on the whole file", () => {
  const scratch = layered({ [VIEW]: "\ufeffimport src.kit.rows\r\n" });
  const file_path = scratch.at(VIEW);
  const edit = { old_string: "kit", new_string: "store" };
  expect(scratch.hook("Edit", { file_path, ...edit }).reason).toContain(WHY);
  expect(
    scratch.hook("MultiEdit", { file_path, edits: [edit, { old_string: "store", new_string: "web" }] }).decision,
  ).toBe("none");
  expect(scratch.hook("Edit", { file_path, old_string: "absent", new_string: "" }).reason).toMatch(
    /matches it exactly/,
  );
  expect(scratch.hook("Edit", { file_path: scratch.at("a.md"), old_string: "absent", new_string: "" }).decision).toBe(
    "none",
  );
});

test("a notebook answers to path rules only", () => {
  const scratch = project({
    rules: [rule({ ...noPrint, paths: ["*"] }), rule({ kind: "forbid-path", paths: ["src/*"] }, { id: "b" })],
  });
  const edit = (path) =>
    scratch.hook("NotebookEdit", { notebook_path: scratch.at(path), new_source: "print(1)" }).decision;
  expect([edit("a.ipynb"), edit("src/a.ipynb")]).toEqual(["none", "deny"]);
});

test("the project is the one nearest above the file", () => {
  const scratch = project({ check: noPrint }, { "inner/.lehre/ruleset.json": JSON.stringify(ruleset()) });
  const decisions = ["a.py", "inner/a.py", "../outside.py"].map(
    (path) => scratch.write(path, "print(1)", { cwd: "inner" }).decision,
  );
  expect(decisions).toEqual(["deny", "none", "none"]);
});

test("links lead nowhere that the rules do not see", () => {
  const scratch = project({ rules: [rule(noStore), rule(noPrint, { id: "no-print" })] }, shop).commit();
  symlinkSync("src/web", scratch.at("alias"));
  symlinkSync("project/src/web/unwritten.py", scratch.at("../dangling.py"));
  expect(scratch.write("alias/a.py", BAD).reason).toContain("src/web/a.py:1");
  expect(scratch.write("../dangling.py", BAD).reason).toContain("src/web/unwritten.py:1");
  expect(scratch.write("alias/a.py", "print(1)").reason).toContain("1 blocking finding.");

  renameSync(scratch.at(".lehre/ruleset.json"), scratch.at("rules.json"));
  symlinkSync("../rules.json", scratch.at(".lehre/ruleset.json"));
  expect(scratch.write("rules.json", JSON.stringify(ruleset())).reason).toContain("rule the-rule is removed");
});

test("a git-ignored file is free of content rules, but not of path rules", () => {
  const rules = [rule(noPrint), rule({ kind: "forbid-path", paths: [".env"] }, { id: "no-env" })];
  const scratch = project({ rules }, { ".gitignore": "gen/\n.env\n" }).commit();
  expect([scratch.write("gen/a.py", "print(1)").decision, scratch.write(".env", "").decision]).toEqual([
    "none",
    "deny",
  ]);
});

test("a conflict in an old file can be resolved, without adding to it", () => {
  const scratch = layered({ [VIEW]: BAD })
    .commit()
    .put({ [VIEW]: `${BAD}<<<<<<< ours\n` });
  expect([scratch.write(VIEW, BAD).decision, scratch.write(VIEW, BAD + BAD).decision]).toEqual(["none", "deny"]);
});

test("a broken ruleset denies writes, not the shell, and is repaired no weaker than it was committed", () => {
  const scratch = layered().commit().put({ ".lehre/ruleset.json": '{"version": 1,}' });
  const repair = (fields) => scratch.write(...Object.entries(rulesetFile(fields))[0]).decision;
  expect(scratch.write("notes.md", "").reason).toMatch(/ruleset.json:1:14.*\n.*trailing comma/);
  expect(scratch.hook("Bash", { command: "ls" }).decision).toBe("none");
  expect([repair({}), repair({ check: noStore })]).toEqual(["deny", "none"]);
});

test("no denial tells how to get round the guard", () => {
  const units = [
    { id: "a", paths: ["a/*"] },
    { id: "b", paths: ["b/*"], depends_on: ["a"] },
  ];
  const scratch = project({ units });
  for (const path of ["b/x.py", ".lehre/units/a.done"]) {
    expect(scratch.write(path, "").reason).toMatch(/lehre close/);
    expect(scratch.write(path, "").reason).not.toMatch(/\.done|LEHRE_DISABLE/);
  }
});

test("the switch turns it off", () => {
  expect(layered().write(VIEW, BAD, { env: { LEHRE_DISABLE_GUARD: "1" } }).decision).toBe("none");
});

test.each(["", "null", "{oops", "{}", '{"tool_name":"Write","tool_input":{"file_path":7}}'])(
  "the event %j is neutral, with one line",
  (input) => {
    const { status, stdout, stderr } = layered().run(["hook"], { input });
    expect([status, stdout, stderr]).toEqual([0, "", expect.stringMatching(/^lehre: .*\n$/)]);
  },
);

test("past the limits it refuses", () => {
  const scratch = layered();
  expect(scratch.write(VIEW, "#".repeat(10 * 1024 * 1024 + 1)).reason).toContain("10 MB");
  expect(scratch.write("a.txt", "#".repeat(64 * 1024 * 1024)).reason).toContain("64 MB");
});
