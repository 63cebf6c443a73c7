import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { BAD, noPrint, noStore, rule, shop, VIEW } from "./support/rules.ts";
import { project, rulesetFile, Scratch } from "./support/scratch.ts";

const OLD = "src/web/old.py";
const SINCE = ["gauge", "--since", "main"];
const places = ({ violations }) => violations.map(({ path, line }) => `${path}:${line}`);

function branched(fields = { check: noStore }, files = {}) {
  const scratch = project({ version: 2, ...fields }, { ...shop, [OLD]: `${BAD}x = 1\n`, ...files }).commit();
  scratch.git("checkout", "-q", "-b", "work");
  return scratch;
}

test("it compares with the merge base: committed, edited and untracked work, and none of main's", () => {
  const scratch = branched();
  scratch.git("checkout", "-q", "main");
  scratch
    .put({ [OLD]: "" })
    .commit()
    .git("checkout", "-q", "work");
  scratch
    .put({ "src/web/a.py": BAD })
    .commit()
    .put({ [VIEW]: BAD, [OLD]: `from src.store import rows\n${BAD}` });
  const report = scratch.json(SINCE);
  expect(places(report)).toEqual(["src/web/a.py:1", `${OLD}:1`, `${VIEW}:1`]);
  expect(report).toMatchObject({ passed: false, since: { ref: "main", known: 1 } });
});

test("renames of a file and of what it imports add nothing, but a move under a rule does", () => {
  const scratch = branched(undefined, {
    "src/store/rows.py": "rows = []\n",
    "src/free.py": `${BAD}y = 2\n`,
    [OLD]: `${BAD}${"x = 1\n".repeat(20)}`,
  });
  renameSync(scratch.at(OLD), scratch.at(VIEW));
  scratch.git("mv", "src/store/rows.py", "src/store/table.py");
  scratch.put({ [VIEW]: scratch.read(VIEW).replace("rows", "table") });
  expect(scratch.json(SINCE).passed).toBe(true);
  scratch.git("mv", "src/free.py", "src/web/bound.py");
  expect(places(scratch.json(SINCE))).toEqual(["src/web/bound.py:1"]);
});

test("an unevaluable file counts once the branch touches it", () => {
  const scratch = branched(undefined, { [VIEW]: "(" });
  expect(scratch.json(SINCE).passed).toBe(true);
  expect(scratch.put({ [VIEW]: `${BAD}(` }).json(SINCE)).toMatchObject({
    passed: false,
    unevaluated_files: [{ path: VIEW }],
  });
});

const nested = { "lib/.lehre/ruleset.json": rulesetFile({})[".lehre/ruleset.json"], "lib/a.py": "" };
const baseline = JSON.stringify({
  version: 1,
  findings: [{ path: VIEW, rule: "the-rule", subject: "src.store.rows", count: 1 }],
});

test.each([
  [
    rulesetFile({ version: 2, check: { ...noStore, allow: ["src.store.rows"] } }),
    /rule the-rule gains "src.store.rows" in allow/,
  ],
  [{ ".lehre/baseline.json": baseline, [VIEW]: BAD }, /the baseline gains 1 finding/],
  [{ [VIEW]: `# lehre: allow the-rule -- later\n${BAD}` }, /view.py:1 has a new suppression/],
  [{ "src/.lehre/ruleset.json": "{}" }, /a new ruleset in src/],
  [{ "lib/.lehre": null }, /the ruleset in lib is deleted/],
  [{ ".lehre": null }, /the ruleset is deleted/],
])("the weakening %j fails until it is accepted", (files, words) => {
  const scratch = branched(undefined, nested).put(files);
  scratch.git("add", "-A");
  for (const args of [SINCE, ["gauge", "--staged"]]) {
    expect(scratch.run(args)).toMatchObject({ status: 1, stdout: expect.stringMatching(words) });
    expect(scratch.run([...args, "--accept-weakening"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(words),
    });
  }
});

test("a new rule, or a first ruleset with its baseline, blames no old code", () => {
  const scratch = branched({}).put(rulesetFile({ version: 2, check: noStore }));
  expect(scratch.json(SINCE).passed).toBe(true);
  const adopting = new Scratch({ ...shop, [OLD]: BAD }).commit().put(rulesetFile({ check: noStore }));
  adopting.run(["baseline"]);
  expect(adopting.json(SINCE)).toMatchObject({ passed: true, weakenings: [] });
});

const LINT = `for (const file of process.argv.slice(2)) require("fs").readFileSync(file, "utf8").split("\\n").forEach((line, at) => {
  if (line.includes("TODO")) { console.log(file + ":" + (at + 1) + ": to do"); process.exitCode = 1; }
  if (line.includes("CRASH")) process.kill(process.pid, "SIGKILL");
});`;
const linted = (files) =>
  branched(
    { check: { kind: "linter", paths: ["*.txt"], command: ["node", "tools/lint.cjs"] } },
    { ".gitignore": "tools\n", "tools/lint.cjs": LINT, ...files },
  );

test("linters run on changed files, and count on changed lines", () => {
  const text = "TODO\n1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  const scratch = linted({ "a [1].txt": text, "b.txt": `b${text}`.repeat(2), "untouched.txt": "CRASH\n" });
  scratch.put({
    "a [1].txt": `${text}TODO\n`,
    "b.txt": null,
    "moved.txt": `TODO new\n${`b${text}`.repeat(2)}`,
    "new.txt": "x\nTODO",
  });
  const expected = ["a [1].txt:11", "moved.txt:1", "new.txt:2"];
  expect(places(scratch.json(SINCE))).toEqual(expected);
  scratch.git("add", "-A");
  scratch.put({ "new.txt": "TODO\nx" });
  expect(places(scratch.json(["gauge", "--staged"]))).toEqual(expected);
});

test("--staged judges the index, with the ruleset that is in it, from the first commit on", () => {
  const scratch = project({ check: noPrint }, { "a.py": "print(1)", "b.py": "" });
  scratch.git("init", "-q");
  scratch.git("add", "a.py", "b.py");
  scratch.put({ "a.py": "", "b.py": "print(1)" });
  expect(places(scratch.json(["gauge", "--staged"]))).toEqual(["a.py:1"]);
  scratch.git("add", ".lehre");
  expect(places(scratch.put(rulesetFile({})).json(["gauge", "--staged"]))).toEqual(["a.py:1"]);
});

test("a project in a subfolder sees its own files, and names them from the top for GitHub", () => {
  const inApp = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
  const scratch = new Scratch(inApp({ ...rulesetFile({ rules: [rule(noPrint)] }), "old.py": "print(1)" })).commit();
  scratch.put({ ...inApp({ "old.py": null, "moved.py": "print(1)", "new.py": "print(2)" }), "outside.py": "print(3)" });
  expect(places(scratch.json(SINCE, { cwd: "app" }))).toEqual(["new.py:1"]);
  expect(scratch.run([...SINCE, "--root", "app", "--format", "github"]).stdout).toMatch(
    /^::error file=app\/new.py,line=1/,
  );
});

test("without the history it exits 2, and says how to fetch it", () => {
  const scratch = branched().commit();
  scratch.git("clone", "-q", "--depth=1", "--no-single-branch", `file://${scratch.root}`, "../clone");
  const said = (ref, cwd) => scratch.run(["gauge", "--since", ref], { cwd });
  expect(said("origin/main", "../clone")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/too shallow.*git fetch --unshallow/),
  });
  expect(said("main", "../clone").stderr).toContain("did you mean origin/main?");
  expect(said("next", ".")).toMatchObject({ status: 2, stderr: expect.stringContaining("git fetch origin next") });
  expect(project({}).run(SINCE)).toMatchObject({ status: 2, stderr: expect.stringContaining("needs git") });
});

test.each([
  ["--staged", "--since", "main"],
  ["--accept-weakening"],
  ["--json", "--format", "sarif"],
  ["--output", ".lehre"],
])("%s %s is a wrong call", (...args) => {
  expect(branched().run(["gauge", ...args]).status).toBe(2);
});

test("--output gets the format, and the terminal the text", () => {
  const scratch = branched();
  expect(scratch.run(["gauge", "--format", "sarif", "--output", "out/a.sarif"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Failed:"),
  });
  expect(JSON.parse(scratch.read("out/a.sarif")).runs[0].results).toHaveLength(1);
});

test("a prune after a merged rename is no weakening, and pays for nothing else", () => {
  const scratch = project({ check: noPrint }, { "a.py": "print(1)\n", "b.py": "print(2)\nx = 1\n" });
  scratch.run(["baseline"]);
  scratch.commit().git("mv", "a.py", "c.py");
  scratch.put({ "unrecorded.py": "print(3)\ny = 2\n" }).commit();
  expect(scratch.run(["baseline", "--prune"]).stdout).toContain("0 added, 0 removed, 1 moved");
  expect(scratch.json(SINCE)).toMatchObject({ passed: true, weakenings: [] });

  const pruned = scratch.read(".lehre/baseline.json");
  const gains = (files) =>
    scratch
      .put(files)
      .json(SINCE)
      .weakenings.map(({ detail }) => detail.split(" in ")[1]);
  const forNewCode = { "new.py": "print(4)\n", ".lehre/baseline.json": pruned.replace("c.py", "new.py") };
  expect(gains(forNewCode)).toEqual(["new.py (print-call)"]);
  // To fix one finding does not buy another its entry.
  expect(gains({ "b.py": "", ".lehre/baseline.json": pruned.replace("b.py", "unrecorded.py") })).toHaveLength(1);
});

test("a new rule may bring its baseline, and an old one may not", () => {
  const scratch = branched(undefined, { "tool.py": "print(1)\n" });
  scratch.put(rulesetFile({ version: 2, rules: [rule(noStore), rule(noPrint, { id: "no-print" })] })).run(["baseline"]);
  expect(scratch.json(SINCE).weakenings.map(({ detail }) => detail)).toEqual([
    `the baseline gains 1 finding of rule the-rule in ${OLD} (src.store.rows)`,
  ]);
  scratch.git("add", "-A");
  expect(scratch.run(["gauge", "--staged"]).stdout).toContain("commit with --no-verify");
});

test("a weakening of the ruleset sits on the line that makes it", () => {
  const rules = [rule(noPrint, { id: "first" }), rule(noPrint, { id: "second" }), rule(noPrint, { id: "third" })];
  const scratch = project({ version: 2, rules }).commit();
  const next = JSON.parse(scratch.read(".lehre/ruleset.json"));
  next.rules.shift();
  next.rules[0].check.except = ["a.py"];
  next.rules[1].severity = "advisory";
  const text = JSON.stringify(next, null, 2);
  const { weakenings } = scratch.put({ ".lehre/ruleset.json": text }).json(["gauge", "--since", "HEAD"]);
  expect(weakenings.map(({ line }) => text.split("\n")[line - 1].trim())).toEqual([
    '"rules": [',
    '"except": [',
    '"severity": "advisory",',
  ]);
});
