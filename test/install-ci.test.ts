import { chmodSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { noPrint } from "./support/rules.ts";
import { project, rulesetFile, Scratch } from "./support/scratch.ts";

const HOOK = ".git/hooks/pre-commit";
const inSubfolder = () =>
  new Scratch({
    "it's/.lehre/ruleset.json": rulesetFile({ check: noPrint })[".lehre/ruleset.json"],
    "it's/a.py": "",
  }).commit();

test.each([
  ["none", undefined],
  ["a shell script", "#!/usr/bin/env bash\n# café\nexec touch .git/ran\n"],
  ["another program", '#!/usr/bin/env node\nrequire("fs").writeFileSync(".git/ran", "");\n'],
])("the git hook stops a bad commit, and keeps the hook that was there: %s", (_name, existing) => {
  const scratch = project({ check: noPrint }).commit();
  if (existing) chmodSync(scratch.put({ [HOOK]: existing }).at(HOOK), 0o755);
  expect(scratch.json(["install", "git"]).changes).toEqual([{ path: HOOK, action: existing ? "updated" : "created" }]);
  expect(scratch.json(["install", "git"]).changes).toEqual([]);

  expect(() => scratch.put({ "a.py": "print(1)" }).commit()).toThrow(/a.py:1:1 blocking/);
  scratch.put({ "a.py": "" }).commit();
  expect(scratch.has(".git/ran")).toBe(existing !== undefined);
  scratch.run(["uninstall", "git"]);
  expect(scratch.has(HOOK) ? scratch.read(HOOK) : undefined).toBe(existing);
});

test("it works for a project in a subfolder, with `commit -a` and in a linked worktree", () => {
  const scratch = inSubfolder();
  scratch.run(["install", "git"], { cwd: "it's" });
  scratch.git("worktree", "add", "-q", "../linked");
  for (const top of [".", "../linked"]) {
    scratch.put({ [`${top}/it's/a.py`]: "print(1)" });
    expect(() => scratch.git("-C", top, "commit", "-am", "Bad")).toThrow(/a.py:1:1 blocking/);
    scratch.git("-C", top, "add", "-A");
    expect(() => scratch.git("-C", top, "commit", "-m", "Bad")).toThrow(/a.py:1:1 blocking/);
  }
});

test("a hooks folder that other repositories may share is left alone", () => {
  const scratch = project({}).commit();
  scratch.git("config", "core.hooksPath", scratch.at("../hooks"));
  expect([scratch.run(["install", "git"]).status, scratch.has("../hooks")]).toEqual([2, false]);
});

test("the workflow goes to the top of the repository, and a second install changes only the Action", () => {
  const scratch = inSubfolder();
  const path = ".github/workflows/lehre-it_s.yml";
  const run = (...args) => scratch.run(args, { cwd: "it's" });
  expect(run("install", "github")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--action OWNER/REPO@REF"),
  });
  run("install", "github", "--action", "acme/lehre@v1");
  const edited = `${scratch.read(path)}# ours\n`;
  expect(edited).toMatch(/uses: acme\/lehre@v1 .*\n.*\n +root: "it's"/);
  scratch.put({ [path]: edited });
  run("install", "github", "--action", "acme/lehre@v2");
  expect(scratch.read(path)).toBe(edited.replace("@v1", "@v2"));
  run("uninstall", "github");
  expect(scratch.has(".github")).toBe(false);
  scratch.put({ [path]: "name: ours\n" });
  expect([run("install", "github", "--action", "a/b@c").status, scratch.read(path)]).toEqual([2, "name: ours\n"]);
});

const WORKFLOW = ".github/workflows/lehre.yml";
function withWorkflow() {
  const scratch = project({}).commit();
  scratch.run(["install", "github", "--action", "acme/lehre@v1"]);
  return scratch;
}

test("a label that stays in force is upgraded, and other edits stay", () => {
  const scratch = withWorkflow();
  const current = `${scratch.read(WORKFLOW)}# ours: contains(github.event.pull_request.labels.*.name, 'x')\n`;
  const lasting = "contains(github.event.pull_request.labels.*.name, 'accept-weakening')";
  scratch.put({ [WORKFLOW]: current.replace(/\(github.event.action == 'labeled' .*\)/, lasting) });
  expect(scratch.run(["doctor"]).stdout).toContain("stays in force");
  expect(scratch.json(["install", "github"]).changes).toEqual([{ path: WORKFLOW, action: "updated" }]);
  expect(scratch.read(WORKFLOW)).toBe(current);
});

test.each([
  ["", "", /^$/],
  ["      - uses: actions/checkout@v5\n", "$&        if: false\n", /^$/],
  ["    runs-on", "    if: always()\n$&", /^$/],
  ["    runs-on", "    if: github.event.action != 'labeled'\n$&", /skipped as passed/],
  ["        with:", "        continue-on-error: true\n$&", /continue-on-error/],
  ["        with:", "$&\n          root: other", /not this project/],
  ["  pull_request:", "  push:", /does not run on pull_request/],
  ["synchronize, ", "", /leave out synchronize/],
  ["- uses: actions/checkout@v5", "", /checks out/],
  ["- uses: acme", "# $&", /commented out/],
  [/^on:\n.*\n.*\n.*/m, "on: [push, pull_request]", /^$/],
  [/^on:\n.*\n.*\n.*/m, "on: {pull_request: {types: [opened]}}", /leave out synchronize/],
  ["  contents:", "\tcontents:", /lehre.yml: line 9, column 1: it is not YAML/],
])("doctor reads a workflow in which %j became %j", (before, after, fault) => {
  const scratch = withWorkflow();
  scratch.put({ [WORKFLOW]: scratch.read(WORKFLOW).replace(before, after) });
  expect(scratch.json(["doctor"]).repository[1]).toMatchObject({
    host: "github",
    checks: [{ detail: expect.stringMatching(fault) }],
  });
});

test("the workflow of a project in a subfolder is not written through a link that leaves the repository", () => {
  const scratch = inSubfolder().put({ "../outside/keep": "" });
  symlinkSync("../outside", scratch.at(".github"));
  const { status, stderr } = scratch.run(["install", "github", "--action", "a/b@c"], { cwd: "it's" });
  expect([status, stderr, scratch.has("../outside/workflows")]).toEqual([
    2,
    expect.stringContaining(".github is a link"),
    false,
  ]);
});
