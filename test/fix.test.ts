import { expect, test } from "vitest";
import { scriptedAgent } from "./support/agents.ts";
import { approved, jarModel, jarProject, QUICK, START, twoCoins } from "./support/apps.ts";
import { noPrint, noStore, rule } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const agreeing = {
  diagnoser: [{ diagnosis: "The limit is wrong." }],
  reviewer: [{ verdict: "approve", reason: "It is." }],
};

/** Runs a fix, and holds it to leaving the user's branch, index and files as they were. */
function fix(scratch, target, roles, ...args) {
  scratch.put({ "mine.txt": "uncommitted" });
  const state = () =>
    ["status --porcelain", "rev-parse HEAD", "diff", "worktree list"].map((command) =>
      scratch.git(...command.split(" ")),
    );
  const before = state();
  const agent = scriptedAgent(scratch, { ...agreeing, ...roles });
  const report = scratch.json(["fix", target, "--agent", agent.command, ...args]);
  expect([state(), scratch.git("branch", "--list", "lehre/*").trim()]).toEqual([before, report.branch ?? ""]);
  return { ...report, asked: agent.prompts().map(({ role }) => role) };
}

function brokenJars() {
  const answers = approved({
    id: "answers",
    text: "Making works.",
    kind: "response",
    when: { action: "make" },
    check: "response.status == 200",
  });
  const scratch = jarProject(jarModel([approved(twoCoins), answers]))
    .put({ ".gitignore": "ignored.cjs" })
    .commit();
  scratch.run(["probe", ...QUICK]);
  return scratch;
}
const fixJars = (fixer) => fix(brokenJars(), "cx_001", { fixer: [fixer] }, "--auto", ...START, "--sequences", "100");

test("a verified fix of a counterexample is committed on a branch of its own", () => {
  const scratch = brokenJars();
  const diagnoser = [(fs) => fs.writeFileSync("scribble", "") ?? { diagnosis: "The limit is wrong." }];
  const fixer = [(fs) => fs.writeFileSync("app.cjs", fs.readFileSync("app.cjs", "utf8").replace("99", "2"))];
  const report = fix(
    scratch,
    ".lehre/counterexamples/cx_001.json",
    { diagnoser, fixer },
    "--auto",
    "--prepare",
    "echo done > install.log",
    ...START,
    "--sequences",
    "100",
  );
  expect(report).toMatchObject({
    passed: true,
    branch: "lehre/fix-cx-001-two",
    files: ["app.cjs"],
    asked: ["diagnoser", "reviewer", "fixer"],
  });
  expect(scratch.git("show", "--format=%B", report.branch)).toMatch(/The limit is wrong[\s\S]*\+const LIMIT = 2/);
});

test.each([
  [
    "edits the rule instead of the code",
    (fs) =>
      fs.writeFileSync(".lehre/model.yaml", fs.readFileSync(".lehre/model.yaml", "utf8").replace("<= 2", "<= 99")),
    /changed .lehre\/model.yaml/,
  ],
  ["only says that it is done", "Fixed!", /changed nothing/],
  ["misses the cause", (fs) => fs.appendFileSync("app.cjs", "// fixed"), /in the replay, two is broken/],
  [
    "mends just the saved steps",
    (fs) =>
      fs.writeFileSync(
        "app.cjs",
        fs
          .readFileSync("app.cjs", "utf8")
          .replace("jar.coins++", "jar.coins = (jar.n = (jar.n ?? 0) + 1) === 3 ? 2 : jar.n"),
      ),
    /fresh search, two is broken/,
  ],
  [
    "breaks a rule that held",
    (fs) =>
      fs.writeFileSync(
        "app.cjs",
        fs
          .readFileSync("app.cjs", "utf8")
          .replace("99", "2")
          .replace("request.resume()", "response.statusCode = isWork ? 201 : 200; $&"),
      ),
    /answers is broken/,
  ],
  [
    "takes the endpoint away",
    (fs) =>
      fs.writeFileSync(
        "app.cjs",
        fs
          .readFileSync("app.cjs", "utf8")
          .replace("if (kind ===", 'if (verb) return response.writeHead(404).end("{}"); $&'),
      ),
    /add no longer ever succeeds/,
  ],
  [
    "leans on a file that git ignores",
    (fs) =>
      fs.writeFileSync("ignored.cjs", "module.exports = 2") ??
      fs.writeFileSync("app.cjs", fs.readFileSync("app.cjs", "utf8").replace("99", 'require("./ignored.cjs")')),
    /never became healthy/,
  ],
])("nothing is kept of an agent that %s", (_name, fixer, reason) => {
  expect(fixJars(fixer)).toMatchObject({ passed: false, branch: null, reasons: [expect.stringMatching(reason)] });
});

const printing = () =>
  project(
    { version: 2, rules: [rule(noPrint), rule({ ...noStore, paths: ["*.py"] }, { id: "other" })] },
    { "a.py": "print(1)\n" },
  ).commit();

test.each([
  [(fs) => fs.writeFileSync("a.py", "log(1)\n"), /^$/],
  [
    (fs) =>
      fs.writeFileSync("a.py", "log(1)\n") ??
      void require("node:child_process").execSync(
        "git checkout -q --detach && git -c user.name=A -c user.email=a@example.com commit -qam Done",
      ),
    /^$/,
  ],
  [(fs) => fs.writeFileSync("a.py", "print(1)  # lehre: allow the-rule -- fine\n"), /new suppression/],
  [(fs) => fs.writeFileSync("a.py", "print(\n"), /cannot be checked/],
  [(fs) => fs.writeFileSync("a.py", "import src.store.rows\n"), /breaks other/],
  [(fs) => fs.writeFileSync(".lehre/ruleset.json", "{}"), /changed .lehre\/ruleset.json/],
])("a sweep verifies the fix of a rule's findings (%#)", (fixer, reason) => {
  const { passed, reasons } = fix(printing(), "the-rule", { fixer: [fixer] }, "--auto");
  expect([passed, reasons[0] ?? ""]).toEqual([reason.test(""), expect.stringMatching(reason)]);
});

test.each([
  [["--auto"], { reviewer: [{ verdict: "reject", reason: "No." }] }, ["diagnoser", "reviewer"]],
  [[], {}, ["diagnoser"]],
  [["--auto", "--ci"], {}, []],
])("with %j and no approved diagnosis, nobody edits", (args, roles, asked) => {
  expect(fix(printing(), "the-rule", roles, ...args)).toMatchObject({ passed: false, asked });
});

test("--ci passes where there is nothing to fix, and a plain call says so and fails", () => {
  const clean = () => project({ check: noPrint }, { "a.py": "" }).commit();
  expect(fix(clean(), "the-rule", {}, "--ci")).toMatchObject({ passed: true, branch: null, asked: [] });
  expect(fix(clean(), "the-rule", {}, "--auto").reasons).toEqual([expect.stringContaining("nothing to fix")]);
  expect(fix(clean().put({ "b.py": "(" }).commit(), "the-rule", {}, "--ci").passed).toBe(false);
});
