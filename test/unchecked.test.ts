// What was not checked must not pass.
import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { BAD, noPrint, noStore, rule, shop, VIEW } from "./support/rules.ts";
import { project, rulesetFile, Scratch } from "./support/scratch.ts";

const SINCE = ["gauge", "--since", "HEAD"];
const STAGED = ["gauge", "--staged"];
const repository = (files = {}, fields = {}) =>
  project({ version: 2, check: noStore, ...fields }, { ...shop, ...files }).commit();
const places = ({ violations }) => violations.map(({ path, line }) => `${path}:${line}`);
const start = (scratch) => send(scratch, "claude", HOSTS.claude.start("one"));
const stop = (scratch) => send(scratch, "claude", HOSTS.claude.stop("one", false));

/** Holds both kinds of comparison to the same weakenings. */
function weakenings(scratch) {
  scratch.git("add", "-A");
  const [since, staged] = [SINCE, STAGED].map((args) => scratch.json(args).weakenings.map(({ detail }) => detail));
  expect(staged).toEqual(since);
  return since.join("\n");
}

test("an empty .git above a project, as a sandbox leaves it, is no repository that git fails in", () => {
  const scratch = project({ version: 2, check: noStore }, { ...shop, "../.git/x": "" }).put({ "../.git/x": null });
  expect([scratch.write(VIEW, "").decision, scratch.run(["gauge"]).status]).toEqual(["none", 0]);
});

describe("weakenings", () => {
  test("a new blind spot of a blocking rule, and not an old one", () => {
    const check = { kind: "js-import", paths: ["ui/*"], forbid: ["pg"] };
    const scratch = repository({ "ui/old.ts": "", "package.json": "{}" }, { check });
    const manifest = { "package.json": '{"devDependencies": {"unplugin-auto-import": "1"}}' };
    expect(weakenings(scratch.put(manifest))).toMatch(/new blind spot: unplugin-auto-import imports functions/);
    expect(weakenings(scratch.commit().put({ "ui/new.ts": "" }))).toBe("");

    const rooted = { "back/setup.cfg": "", "back/web/view.py": "import data.rows\n", "back/data/rows.py": "" };
    const python = repository(rooted, { check: { kind: "no-cycles", paths: ["back/*"] } });
    expect(weakenings(python.put({ "back/setup.cfg": null }))).toMatch(/new blind spot.*"back" to roots/);
    expect(weakenings(python.commit().put({ "back/web/more.py": "import data.rows\n" }))).toBe("");
  });

  test.each([
    ["claude", { ".claude/settings.json": null }, /settings.json has gone/],
    ["claude", { ".lehre/hook.cjs": "" }, /hook.cjs has changed/],
    [
      "claude",
      { ".claude/settings.local.json": '{"disableAllHooks": true}', ".claude/.gitignore": null },
      /settings.local.json has changed/,
    ],
    ["opencode", { ".opencode": null }, /lehre.js has gone/],
    ["claude", { ".claude/skills": null, ".cursor/hooks.json": "{}" }, /^$/],
  ])("with %s installed, %j", (host, files, expected) => {
    const scratch = repository();
    scratch.run(["install", host]);
    expect(weakenings(scratch.commit().put(files))).toMatch(expected);
  });

  test("a longer timeout or a fresh install keeps the hook, and a shorter timeout does not", () => {
    const [scratch, path] = [repository(), ".claude/settings.json"];
    scratch.run(["install", "claude"]);
    const installed = scratch.commit().read(path);
    expect(weakenings(scratch.put({ [path]: installed.replace(": 30", ": 60") }))).toBe("");
    expect(weakenings(scratch.put({ [path]: installed.replace(": 30", ": 1") }))).toMatch(/has changed/);
    scratch.put({ [path]: installed.replace("Write|", "") }).commit();
    expect(weakenings(scratch.put({ [path]: installed }))).toBe("");
  });

  test("a marker that was not earned, even one that came before its unit", () => {
    const units = ["store", "web"].map((id) => ({ id, paths: [`src/${id}/*`] }));
    const scratch = repository({ [VIEW]: BAD, ".lehre/units/jobs.done": "" }, { units });
    scratch.run(["close", "store"]);
    expect(weakenings(scratch)).toBe("");
    expect(weakenings(scratch.put({ ".lehre/units/web.done": "" }))).toMatch(/^unit web is marked[^\n]*$/);
    scratch
      .commit()
      .put(rulesetFile({ version: 2, check: noStore, units: [...units, { id: "jobs", paths: ["jobs/*"] }] }));
    expect(weakenings(scratch)).toMatch(/^unit jobs is marked[^\n]*$/);
  });

  const OPEN = "scope open slow --question Why? --method qualitative --in it --in-path src/web/*".split(" ");
  test("a second line that widens the first, and one that the branch opens and deletes", () => {
    const scratch = repository();
    scratch.git("switch", "-qc", "work");
    scratch.run(OPEN);
    scratch.commit().run(OPEN.with(2, "wide").with(-1, "*"));
    expect(weakenings(scratch)).toMatch(/^the new line wide lets \* change/);
    scratch.put({ ".lehre/lines": null }).commit();
    expect(scratch.json(["gauge", "--since", "main"]).weakenings).toMatchObject([
      { detail: "the open line slow is deleted" },
    ]);
  });

  test.each([
    [(scratch) => scratch.put({ ".lehre/lines": null }), /line slow is deleted/],
    [(scratch) => scratch.put({ ".lehre/lines/slow/closed.json": "" }), /not by `lehre scope close`/],
    [(scratch) => scratch.run("scope amend slow --in-path *".split(" ")), /now lets \* change/],
    [(scratch) => scratch.run("scope amend slow --out-path a.py".split(" ")), /^$/],
    [(scratch) => scratch.run("scope close slow --abandon moot".split(" ")), /^$/],
  ])("an open line that is gone or wider, committed or not (%#)", (change, expected) => {
    const [committed, untracked] = [repository(), repository()];
    for (const scratch of [committed, untracked]) scratch.run(OPEN);
    change(committed.commit());
    expect(weakenings(committed)).toMatch(expected);
    start(untracked);
    change(untracked);
    expect(stop(untracked).notice ?? "").toMatch(expected);
  });
});

describe("a linter's command", () => {
  const MARK = 'require("fs").writeFileSync(process.env.HOME + "/ran", "")';
  const linter = (...command) =>
    rule({ kind: "linter", paths: ["*.py"], command }, { id: "lint", severity: "advisory" });
  const withLinter = (...command) => rulesetFile({ version: 2, rules: [linter(...command)] });

  test.each([
    ["is new", rulesetFile({ version: 2 }), withLinter("node", "-e", MARK)],
    ["has changed", withLinter("node", "-e", "0"), withLinter("node", "-e", MARK)],
    ["comes with the first ruleset", {}, withLinter("node", "-e", MARK)],
    ["mends a broken ruleset", { ".lehre/ruleset.json": "{" }, withLinter("node", "-e", MARK)],
    ["starts a script that has changed", { ...withLinter("node", "./lint.cjs"), "lint.cjs": "" }, { "lint.cjs": MARK }],
    [
      "has a shell start that script",
      { ...withLinter("sh", "-ec", "node lint.cjs"), "lint.cjs": "" },
      { "lint.cjs": MARK },
    ],
    [
      "starts a task that has changed",
      { ...withLinter("npm", "run", "lint", "--"), "lint.cjs": MARK, "package.json": '{"scripts": {"lint": "echo"}}' },
      { "package.json": '{"scripts": {"lint": "node lint.cjs"}}' },
    ],
  ])("that %s runs only once it is accepted", (_name, before, after) => {
    const scratch = new Scratch(before).commit().put({ ...after, "a.py": "" });
    expect(weakenings(scratch)).toMatch(/^rule lint would make lehre run [^\n]*$/);
    expect(scratch.json(SINCE)).toMatchObject({ passed: false, unevaluated_rules: [{ rule_id: "lint" }] });
    expect(scratch.has("../ran")).toBe(false);
    expect(scratch.json([...SINCE, "--accept-weakening"])).toMatchObject({ passed: true, unevaluated_rules: [] });
    expect(scratch.has("../ran")).toBe(true);
  });

  test.each([
    [["python3", "-m", "tools.lint"], "tools/lint.py", true],
    [["python3", "-m", "tools.lint", "a.py"], "a.py", false],
    [["bash", "-o", "pipefail", "lint.sh"], "lint.sh", true],
    [["ruff", "check", "--config", "ruff.toml"], "ruff.toml", false],
    [["npm", "run", "lint"], "package.json", false],
  ])("%j counts as changed with %s: %s", (command, path, isChanged) => {
    const scratch = new Scratch({ ...withLinter(...command), [path]: "{}" }).commit().put({ [path]: "{ }" });
    expect(scratch.json([...SINCE, "--severity", "blocking"]).weakenings).toHaveLength(Number(isChanged));
  });

  test("runs for the map only when asked", () => {
    const scratch = new Scratch({ ...withLinter("node", "-e", MARK), "a.py": "" });
    expect([scratch.json(["map"]).not_evaluated, scratch.has("../ran")]).toEqual([
      ["rule lint: its linter was not run"],
      false,
    ]);
    expect([scratch.json(["map", "--linters"]).not_evaluated, scratch.has("../ran")]).toEqual([[], true]);
  });
});

describe("a linter's findings", () => {
  const LINT = `const fs = require("fs");
  const known = fs.readFileSync("known.cfg", "utf8");
  for (const file of process.argv.slice(2)) fs.readFileSync(file, "utf8").split("\\n").forEach((line, at, all) => {
    const [, name] = line.split("use ");
    if (!name || all.includes("define " + name) || known.includes(name)) return;
    console.log(file + ":" + (at + 1) + ": " + name + " is undefined in these " + all.length + " lines");
    process.exitCode = 1;
  });`;
  const PADDING = "one\ntwo\nthree\nfour\nfive\n";
  const linted = (files) =>
    repository(
      { ".gitignore": "node_modules\n", "lib/node_modules/lint.cjs": LINT, "lib/a.md": "", "known.cfg": "", ...files },
      { check: { kind: "linter", paths: ["src/*.txt"], command: ["node", "lib/node_modules/lint.cjs"] } },
    );
  function expectNew(scratch, expected) {
    expect(places(scratch.json(SINCE))).toEqual(expected);
    scratch.git("add", "-A");
    expect(scratch.json(STAGED)).toMatchObject({ passed: expected.length === 0, unevaluated_rules: [] });
    expect(places(scratch.json(STAGED))).toEqual(expected);
  }

  test("count on an unchanged line if they are new, through a rename too", () => {
    const scratch = linted({ "src/a.txt": `define x\n${PADDING}use old\nuse x\n` });
    expectNew(scratch.put({ "src/a.txt": `${PADDING}use old\nuse x\n` }), ["src/a.txt:7"]);
    expectNew(scratch.put({ "src/a.txt": null, "src/b.txt": `${PADDING}use old\nuse x\n` }), ["src/b.txt:7"]);
  });

  test("are judged by today's configuration on both sides", () => {
    const scratch = linted({ "src/a.txt": "use old\n", "known.cfg": "old" });
    expectNew(scratch.put({ "src/a.txt": "use old\nmore\n", "known.cfg": "" }), []);
  });

  test("count in a file that has only moved under the rule", () => {
    expectNew(linted({ "a.txt": "use x\n" }).put({ "a.txt": null, "src/a.txt": "use x\n" }), ["src/a.txt:1"]);
  });

  test("show a stale entry of an untouched file, if that is to fail", () => {
    const scratch = linted({ "src/a.txt": "use x\n" });
    scratch.run(["baseline"]);
    const passes = () => scratch.commit().json([...SINCE, "--fail-on-stale"]).passed;
    expect([passes(), scratch.put({ "src/a.txt": "" }) && passes()]).toEqual([true, false]);
  });

  test("do not come back under a stale entry", () => {
    const scratch = linted({ "src/a.txt": "use x\n" });
    scratch.run(["baseline"]);
    expectNew(scratch.commit().put({ "src/a.txt": "# use x\n" }), []);
    expectNew(scratch.put({ "src/a.txt": "\n" }).commit().put({ "src/a.txt": "use x\n" }), ["src/a.txt:1"]);
  });
});

describe("the baseline", () => {
  test.each([
    [noStore, VIEW, BAD, ""],
    [{ kind: "no-cycles", paths: ["src/*"] }, VIEW, BAD, ""],
    [{ kind: "forbid-path", paths: ["utils.py"] }, "utils.py", "", null],
  ])("under %j lets an edit be undone, but no fixed finding come back", (check, path, bad, fixed) => {
    const scratch = repository({ "src/store/rows.py": "import src.web.view\n", [VIEW]: "", [path]: bad }, { check });
    scratch.run(["baseline"]);
    scratch.commit().put({ [path]: fixed });
    expect(scratch.write(path, bad).decision).toBe("none");
    start(scratch.commit());
    expect(scratch.write(path, bad)).toMatchObject({ decision: "deny" });
    scratch.put({ [path]: bad });
    expect([scratch.json(SINCE).passed, stop(scratch).sendBack]).toEqual([false, expect.stringContaining("the-rule")]);
  });

  test("fails a sweep with a stale entry if asked, in every format", () => {
    const scratch = repository({ [VIEW]: BAD });
    scratch.run(["baseline"]);
    const asked = (...args) => scratch.run(["gauge", "--fail-on-stale", ...args]);
    expect(asked().status).toBe(0);
    scratch.commit().put({ [VIEW]: "" });
    expect([scratch.run(["gauge"]).status, asked("--since", "HEAD").status, asked("--no-baseline").status]).toEqual([
      0, 1, 2,
    ]);
    expect(asked().stdout).toMatch(/--prune[\s\S]*Failed: 1 fixed finding still in the baseline/);
    expect(asked("--format", "github").stdout).toMatch(/^::error file=.lehre\/baseline.json/);
  });
});

describe("git", () => {
  test.each([
    ["a damaged index", (scratch) => scratch.put({ ".git/index": "damaged" }), /index file/],
    ["a damaged configuration", (scratch) => scratch.put({ ".git/config": "[" }), /bad config/],
    ["another owner", (scratch) => Object.assign(scratch.env, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" }), /dubious/],
  ])("with %s, lehre says what git said", (_name, damage, words) => {
    const scratch = repository();
    damage(scratch);
    for (const args of [["gauge"], SINCE, STAGED])
      expect(scratch.run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
    expect(scratch.write(VIEW, BAD)).toMatchObject({ decision: "deny", reason: expect.stringMatching(words) });
  });

  test("a base whose ruleset git has lost is no base without rules", () => {
    const scratch = repository();
    const id = scratch.git("rev-parse", "HEAD:.lehre/ruleset.json");
    rmSync(scratch.put(rulesetFile({})).at(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
    expect(scratch.run(SINCE).status).toBe(2);
  });

  test("an untracked file outside a sparse checkout does not stop a comparison", () => {
    const scratch = repository({ "docs/a.md": "" });
    scratch.git("sparse-checkout", "set", "--sparse-index", "src", ".lehre");
    expect(places(scratch.put({ "notes/a.txt": "x", [VIEW]: BAD }).json(SINCE))).toEqual([`${VIEW}:1`]);
  });

  test.runIf(process.platform === "linux")(
    "nor does a Latin-1 name, and a source file with one is not evaluated",
    () => {
      const scratch = repository({}, { check: noPrint });
      const put = (name) => writeFileSync(Buffer.from(scratch.at(name), "latin1"), "print(1)");
      put("café.txt");
      expect(scratch.json(SINCE).passed).toBe(true);
      put("café.py");
      expect(scratch.json(SINCE).unevaluated_files).toMatchObject([{ reason: "its name is not UTF-8" }]);
    },
  );

  test.each(["--assume-unchanged", "--skip-worktree"])("%s hides no edit, and passes none for staged", (flag) => {
    const scratch = repository({ [VIEW]: "" });
    scratch.git("update-index", flag, VIEW);
    scratch.put({ [VIEW]: BAD });
    expect([places(scratch.json(SINCE)), scratch.json(STAGED).since.known]).toEqual([[`${VIEW}:1`], 0]);
  });

  test("cleaning the tree does not end the session's record", () => {
    const scratch = repository();
    start(scratch);
    scratch
      .put({ [VIEW]: BAD })
      .commit()
      .git("clean", "-fdxq");
    expect(stop(scratch).sendBack).toContain(VIEW);

    const untracked = new Scratch(shop).commit().put(rulesetFile({ check: noStore }));
    start(untracked);
    untracked.git("clean", "-fdxq");
    expect(stop(untracked).notice).toContain("the ruleset is deleted");
  });
});
