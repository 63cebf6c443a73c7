import { describe, expect, test } from "vitest";
import { project } from "../../../../test/support/scratch.ts";
import { listProject, unsweptAmong } from "./swept.ts";

const SWEPT = [".gitignore", ".lehre/ruleset.json", "a/.gitignore", "a/keep.log", "build/b.py", "env/c.py", 'é "x".py'];
const IGNORED = ["x.log", "a/y.log", "gen/d.py", "a/gen/e.py", "a/local.py"];
const files = {
  ...Object.fromEntries(
    [...SWEPT.slice(2), ...IGNORED, "inner/.lehre/ruleset.json", "inner/f.py"].map((path) => [path, ""]),
  ),
  ".gitignore": "*.log\r\ngen/\r\n",
  "a/.gitignore": "!keep.log\n/local.py\n",
};

describe.each([
  ["with git", true],
  ["without git", false],
])("%s", (_name, useGit) => {
  const open = (more) => (useGit ? project({}, { ...files, ...more }).commit() : project({}, { ...files, ...more }));

  test("ignored files and nested projects are left out", async () => {
    expect(await listProject(open().root)).toEqual({
      files: SWEPT,
      links: [],
      skippedFolders: [{ path: "inner", reason: "it has a ruleset of its own" }],
      unreadableDirectories: [],
    });
  });

  test("a write is unswept exactly where a file would be", async () => {
    const unswept = await unsweptAmong(open().root, [...SWEPT, ...IGNORED, "new/gen/a.py", "new/a.py", ":odd.py"]);
    expect([...unswept]).toEqual([...IGNORED, "new/gen/a.py"]);
  });

  test("the disk counts, not the last commit", async () => {
    const { files: listed } = await listProject(open().put({ "env/c.py": null, "new.py": "" }).root);
    expect(listed).toEqual([...SWEPT.filter((path) => path !== "env/c.py"), "new.py"].sort());
  });
});

test("without git, environments are skipped by what they hold", async () => {
  const scratch = project({}, { "tools/pyvenv.cfg": "", "tools/a.py": "", "node_modules/b.py": "" });
  expect((await listProject(scratch.root)).files).toEqual([".lehre/ruleset.json"]);
});

test("a tracked file is swept even if it is ignored", async () => {
  const scratch = project({}, { "a.py": "" }).commit().put({ ".gitignore": "a.py\n" });
  expect((await listProject(scratch.root)).files).toContain("a.py");
  expect((await unsweptAmong(scratch.root, ["a.py"])).size).toBe(0);
});

test("a project that an outer repository ignores is still swept", async () => {
  const scratch = project({}, { ".gitignore": "tmp/\n", "tmp/p/a.py": "" }).commit();
  expect((await listProject(scratch.at("tmp/p"))).files).toEqual(["a.py"]);
  expect((await unsweptAmong(scratch.at("tmp/p"), ["b.py"])).size).toBe(0);
});

test("a repository inside the project is skipped, and said to be", async () => {
  const scratch = project({}).commit().put({ "vendor/a.py": "" });
  scratch.git("init", "-q", "vendor");
  expect((await listProject(scratch.root)).skippedFolders).toMatchObject([{ path: "vendor" }]);
  expect((await unsweptAmong(scratch.root, ["vendor/a.py"])).size).toBe(1);
});
