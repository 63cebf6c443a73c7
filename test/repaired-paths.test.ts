import { expect, test } from "vitest";
import { ADAPTERS, patch, throughOpenCode1 } from "./support/hosts.ts";
import { BAD, noStore, shop, VIEW, WHY } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const files = { ...shop, [VIEW]: "x = 1\n", "src/web/twin.py": "x = 1\n", "lib/twin.py": "x = 1\n" };
const scratchWith = (more = {}) => project({ check: noStore }, { ...files, ...more }).commit();
const edit = (scratch, path, replacement) => ADAPTERS.gemini(scratch, { path, old: "x = 1", replacement });
const write = (scratch, path, content) => ADAPTERS.gemini(scratch, { path, content });

test.each(["view.py", "eb/view.py", "@view.py", `@${VIEW}`, `@/${VIEW}`, "src/w%65b/view.py", "src/web/vi\0ew.py"])(
  "Gemini's edit of %j is judged in the file that it finds",
  (path) => {
    const scratch = scratchWith({ ".gitignore": "build\n", "build/web/view.py": "x = 1\n" });
    expect(edit(scratch, path, BAD)).toMatchObject({ decision: "deny", text: expect.stringContaining(WHY) });
    expect(edit(scratch, path, "x = 2").decision).toBeUndefined();
  },
);

test("a file at the path as given comes before any search", () => {
  expect(edit(scratchWith({ "view.py": "x = 1\n" }), "view.py", BAD).decision).toBeUndefined();
});

test("a new file loses its @ unless a folder has it, and is not searched for", () => {
  expect(write(scratchWith(), "@src/web/new.py", BAD).text).toContain(WHY);
  expect(write(scratchWith({ "@src/a.txt": "" }), "@src/web/new.py", BAD).decision).toBeUndefined();
  expect(write(scratchWith(), "view.py", BAD).decision).toBeUndefined();
});

test("the ruleset cannot be weakened by its bare name", () => {
  const answer = ADAPTERS.gemini(scratchWith(), { path: "ruleset.json", old: '"blocking"', replacement: '"advisory"' });
  expect(answer).toMatchObject({ decision: "deny", text: expect.stringContaining(".lehre/ruleset.json") });
});

test.each([
  ["twin.py", "2 files end in twin.py"],
  ["nowhere.py", "there is no "],
  ["src/w%2565b/view.py", "percent-encoded twice"],
])("an edit of %s cannot be placed, and is denied", (path, why) => {
  expect(edit(scratchWith(), path, "x = 2")).toMatchObject({ decision: "deny", text: expect.stringContaining(why) });
});

test("OpenCode needs no blank before a patch's path", async () => {
  const scratch = scratchWith();
  const adding = (line) =>
    throughOpenCode1(scratch, "apply_patch", { patchText: patch(`*** Update File:${VIEW}`, "@@", `+${line}`) });
  expect((await adding(BAD.trim())).text).toContain(WHY);
  expect((await adding("import os")).decision).toBeUndefined();
});
