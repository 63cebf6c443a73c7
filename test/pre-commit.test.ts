import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BAD_SCRIPTS, noPg, noPrint } from "./support/rules.ts";
import { project, REPOSITORY, rulesetFile, Scratch } from "./support/scratch.ts";

const manifest = readFileSync(join(REPOSITORY, ".pre-commit-hooks.yaml"), "utf8");
const ENTRY = /entry: lehre (.*)/.exec(manifest)[1].split(" ");
const IN_COMMIT = { GIT_INDEX_FILE: ".git/index" };
const BAD = "print(1)\n";

/** Calls the hook as the framework does: the entry, then its `args`, then the names. */
const call = (scratch, names, env = {}, args = ["--"]) =>
  scratch.run([...ENTRY, ...args, ...names], { env: { PRE_COMMIT: "1", ...env } });
const withOldViolation = () => project({ check: noPrint }, { "old.py": BAD, "a.py": "", "-b.py": "" }).commit();
const staging = (scratch, files) => {
  scratch.put(files).git("add", "-A");
  return scratch;
};

test("the framework passes every name in one call, and calls even without any", () => {
  expect(manifest).toMatch(/require_serial: true[\s\S]*always_run: true/);
  expect(manifest).not.toContain("pass_filenames");
});

test("--all-files and --files judge those files, whatever is staged", () => {
  const scratch = withOldViolation();
  const all = ["-b.py", "a.py", "old.py"];
  expect(call(scratch, all)).toMatchObject({ status: 1, stdout: expect.stringContaining("old.py:1:1") });
  expect([call(scratch, ["old.py"]).status, call(scratch, ["a.py"]).status]).toEqual([1, 0]);
  staging(scratch, { "old.py": `${BAD}x = 1\n`, "a.py": "x = 1\n" });
  expect(
    [call(scratch, all), call(scratch, all, IN_COMMIT), call(scratch, ["old.py"])].map((run) => run.status),
  ).toEqual([1, 1, 1]);
});

test("--files judges an edit that is not staged", () => {
  const scratch = staging(withOldViolation(), { "a.py": "x = 1\n" }).put({ "a.py": BAD });
  expect(call(scratch, ["a.py"]).status).toBe(1);
});

test("a commit fails only on what it adds, in whatever batches its names come", () => {
  const scratch = withOldViolation();
  expect(call(scratch, [], IN_COMMIT).status).toBe(0);
  staging(scratch, { "old.py": `${BAD}x = 1\n`, "a.py": "x = 1\n" });
  expect([call(scratch, ["a.py", "old.py"]).status, call(scratch, ["old.py"], IN_COMMIT).status]).toEqual([0, 0]);
  expect(call(staging(scratch, { "a.py": BAD }), ["a.py", "old.py"], IN_COMMIT).status).toBe(1);
});

test("a commit of TypeScript and Flow is judged", () => {
  const scratch = staging(project({ version: 2, check: noPg }).commit(), BAD_SCRIPTS);
  const { status, stdout } = call(scratch, Object.keys(BAD_SCRIPTS), IN_COMMIT);
  expect([status, stdout.match(/^\S+(?= blocking \[the-rule)/gm)]).toEqual([1, ["ui/flow.js:1:1", "ui/typed.ts:1:1"]]);
});

test("a commit that only deletes is judged", () => {
  const scratch = withOldViolation();
  expect(call(staging(scratch, { "a.py": null }), [], IN_COMMIT).status).toBe(0);
  expect(call(staging(scratch, { ".lehre": null }), [], IN_COMMIT).status).toBe(1);
});

test("a merge is not blamed for a conflicted file that stays as it was", () => {
  const scratch = withOldViolation();
  scratch.git("switch", "-qc", "side");
  scratch
    .put({ "old.py": `${BAD}x = 1\n` })
    .commit()
    .git("switch", "-q", "main");
  scratch.git("merge", "--no-ff", "--no-commit", "-s", "ours", "side");
  expect(call(scratch, ["old.py"], IN_COMMIT).status).toBe(0);
});

test("a range fails on what it adds, and is refused unless its end is what is checked out", () => {
  const scratch = withOldViolation()
    .put({ "a.py": BAD })
    .commit()
    .put({ "old.py": `${BAD}x = 1\n` })
    .commit();
  const range = (from, to) => call(scratch, ["old.py"], { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to });
  expect([range("HEAD~2", "HEAD").status, range("HEAD~1", "main").status]).toEqual([1, 0]);
  expect(range("HEAD~2", "HEAD~1")).toMatchObject({ status: 2, stderr: expect.stringContaining("not checked out") });
  staging(scratch, { "a.py": "" });
  expect(range("HEAD~2", "HEAD")).toMatchObject({ status: 2, stderr: expect.stringContaining("uncommitted") });
});

test("gauge's flags and folders work as the hook's args", () => {
  const ruleset = rulesetFile({ check: noPrint })[".lehre/ruleset.json"];
  const scratch = new Scratch({
    "app/.lehre/ruleset.json": ruleset,
    "app/old.py": BAD,
    "app/src/a.py": "",
    "b.py": BAD,
  }).commit();
  const args = ["--root", "app", "--accept-weakening", "--no-cache"];
  const all = ["app/old.py", "app/src/a.py", "b.py"];
  expect(
    [call(scratch, all, {}, args), call(scratch, ["b.py"], {}, args), call(scratch, all, {}, [...args, "src"])].map(
      (run) => run.status,
    ),
  ).toEqual([1, 0, 0]);
  staging(scratch, { "app/.lehre/ruleset.json": rulesetFile({})[".lehre/ruleset.json"] });
  const commit = (...given) => call(scratch, ["app/.lehre/ruleset.json"], IN_COMMIT, given).status;
  expect([commit(...args), commit("--root", "app")]).toEqual([0, 1]);
});
