// What a pull, a merge or a change of branch brings in is other people's work.
import { describe, expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { noPrint, rule } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const THEIRS = { "theirs.py": "print('theirs')\n", "shared.py": "print('old')\n\n\n\nprint('theirs')\n" };
const stop = (scratch) => send(scratch, "claude", HOSTS.claude.stop("one", false));
const blamed = (scratch) => stop(scratch).sendBack?.match(/^[^\s:]+(:\d+)?(?=(:\d+)? blocking \[)/gm) ?? [];
const lock = (scratch) =>
  scratch.run([
    "scope",
    "open",
    "login",
    "--question",
    "Why?",
    "--method",
    "qualitative",
    "--in",
    "it",
    "--out",
    "rest",
    "--in-path",
    "mine*",
  ]);

/** A clone, and a teammate's with which it shares a remote. */
function team(fields = { check: noPrint }, files = {}) {
  const scratch = project(fields, { "shared.py": "print('old')\n\n\n\n", ...files }).commit();
  scratch.git("clone", "-q", "--bare", ".", "../remote");
  scratch.git("clone", "-q", "../remote", "../teammate");
  scratch.git("remote", "add", "origin", "../remote");
  scratch.git("fetch", "-q");
  scratch.teammatePushes = (written) => {
    const git = (...args) => scratch.git("-C", "../teammate", ...args);
    git("pull", "-q");
    for (const [path, text] of Object.entries(written)) scratch.put({ [`../teammate/${path}`]: text });
    git("add", "-A");
    git("commit", "-qm", "Theirs");
    git("push", "-q");
  };
  return scratch;
}

function started(scratch = team()) {
  send(scratch, "claude", HOSTS.claude.start("one"));
  return scratch;
}

describe("the stop sweep", () => {
  test.each([["--rebase"], ["--no-rebase"], ["--no-rebase", "--no-commit"]])(
    "blames only the agent after pull %s %s",
    (...how) => {
      const scratch = started().put({ "mine.py": "print('mine')\n" }).commit();
      scratch.teammatePushes(THEIRS);
      scratch.git("pull", "-q", ...how, "origin", "main");
      expect(blamed(scratch)).toEqual(["mine.py:1"]);
    },
  );

  test("one more finding in a file that was pulled is the agent's", () => {
    const scratch = started();
    scratch.teammatePushes(THEIRS);
    scratch.git("pull", "-q", "origin", "main");
    expect(blamed(scratch)).toEqual([]);
    expect(blamed(scratch.put({ "shared.py": `print('mine')\n${THEIRS["shared.py"]}` }))).toEqual(["shared.py:1"]);
  });

  test("to push a commit, and pull what was built on it, does not give it away", () => {
    const scratch = started().put({ "mine.py": "print('mine')\n" }).commit();
    scratch.git("push", "-q", "origin", "main");
    scratch.teammatePushes({ "notes.txt": "" });
    scratch.git("pull", "-q", "origin", "main");
    expect(blamed(scratch)).toEqual(["mine.py:1"]);
  });

  test("an older branch is not the agent's, and a commit on it is, even without a reflog", () => {
    const scratch = team();
    scratch.git("config", "core.logAllRefUpdates", "false");
    scratch.put({ ".git/logs": null }).git("checkout", "-qb", "older");
    scratch.env.GIT_COMMITTER_DATE = "2020-01-01T00:00:00Z";
    scratch.put(THEIRS).commit().git("checkout", "-q", "main");
    delete scratch.env.GIT_COMMITTER_DATE;
    started(scratch).git("checkout", "-q", "older");
    expect(blamed(scratch)).toEqual([]);
    expect(blamed(scratch.put({ "mine.py": "print('mine')\n" }).commit())).toEqual(["mine.py:1"]);
  });

  test("pulled files are not out of scope until the agent edits them", () => {
    const scratch = team({});
    lock(scratch);
    started(scratch).teammatePushes(THEIRS);
    scratch.git("pull", "-q", "origin", "main");
    expect(blamed(scratch)).toEqual([]);
    expect(blamed(scratch.put({ "theirs.py": "" }))).toEqual(["theirs.py"]);
  });
});

test("--staged judges in a merge only what neither side had", () => {
  const lint = `for (const file of process.argv.slice(1)) require("fs").readFileSync(file, "utf8").split("\\n")
    .forEach((line, at) => { if (line.includes("print")) { console.log(file + ":" + (at + 1) + ": no"); process.exitCode = 1; } })`;
  const linter = rule({ kind: "linter", paths: ["*.py"], command: ["node", "-e", lint] }, { id: "lint" });
  const scratch = team({ rules: [rule(noPrint), linter] });
  lock(scratch);
  scratch.commit().teammatePushes(THEIRS);
  scratch.git("pull", "-q", "--no-rebase", "--no-commit", "origin", "main");
  const found = () =>
    scratch.json(["gauge", "--staged"]).violations.map(({ rule_id, path, line }) => `${rule_id} ${path}:${line}`);
  expect(found()).toEqual([]);
  scratch.put({ "shared.py": `${THEIRS["shared.py"]}print('mine')\n` }).git("add", "-A");
  expect(found().sort()).toEqual(["lehre/scope shared.py:null", "lint shared.py:6", "the-rule shared.py:6"]);
});

test.each(["merge", "rebase", "cherry-pick"])("a conflict of a %s may be resolved with what either side had", (how) => {
  const [ours, theirs] = ["print('ours')\n", "print('theirs')  # lehre: allow the-rule -- it is the output\n"];
  const scratch = team({ version: 2, check: noPrint }, { "a.py": "" }).put({ "a.py": ours }).commit();
  scratch.teammatePushes({ "a.py": theirs });
  scratch.git("fetch", "-q");
  expect(() => scratch.git(how, "origin/main")).toThrow();
  expect(scratch.write("a.py", ours + theirs).decision).toBe("none");
  expect(scratch.write("a.py", `${ours}${theirs}print('new')\n`).reason.match(/^a.py:\d+/gm)).toEqual(["a.py:3"]);
});
