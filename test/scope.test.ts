import { execFile } from "node:child_process";
import { mkdirSync, utimesSync } from "node:fs";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openProject } from "../packages/node/src/index.ts";
import { HOSTS, send } from "./support/hosts.ts";
import { LEHRE, project } from "./support/scratch.ts";

const QUESTION = "Why does login time out?";
const [STATE, CLAIMS] = ["state.json", "claims.jsonl"].map((name) => `.lehre/lines/login/${name}`);
const OPEN = [
  "--question",
  QUESTION,
  "--method",
  "qualitative",
  "--in",
  "the handler",
  "--in",
  "its timeout",
  "--out",
  "billing",
];
const PATHS = ["--in-path", "auth/*", "--out-path", "auth/keys.py"];
const fresh = () =>
  project(
    {},
    { "auth/login.py": "a\nb\n", "auth/keys.py": "", "billing/tax.py": "", "billing/old.py": "old" },
  ).commit();
const scope = (scratch, command, ...args) => scratch.run(["scope", command, "login", ...args]);
const claimArgs = (trace, ...more) => [
  "--statement",
  "So it is.",
  "--trace",
  trace,
  "--proof",
  "auth/login.py:2",
  ...more,
];

function opened(changes, scratch = fresh()) {
  expect(scope(scratch, "open", ...OPEN, ...PATHS).status).toBe(0);
  return changes
    ? scratch.put({ [STATE]: JSON.stringify({ ...JSON.parse(scratch.read(STATE)), ...changes }) })
    : scratch;
}
const decisions = (scratch, ...paths) => paths.map((path) => scratch.write(path, "").decision).join(" ");

describe("the gate", () => {
  test("a denial quotes the question, and a deletion is a write", async () => {
    const scratch = opened();
    expect(scratch.write("billing/tax.py", "").reason).toMatchInlineSnapshot(`
      "lehre denied this write: 1 blocking finding.

      billing/tax.py blocking [lehre/scope]
      this file is outside the scope of login
        why:  The work is to answer: Why does login time out?
        rule: only auth/* may change
        next: Leave this file as it was. If the answer needs it, tell the user why."
    `);
    expect(
      (await (await openProject(scratch.root)).checkWrite([{ path: "auth/keys.py", content: null }])).allowed,
    ).toBe(false);
  });

  test("notes, experiments and decisions stay writable; state, claims and the closing do not", () => {
    const inLine = [
      "log.md",
      "experiments/a/protocol.md",
      "decisions/a/variants.json",
      "state.json",
      "claims.jsonl",
      "closed.json",
      "STATE.JSON",
    ];
    expect(decisions(opened(), ...inLine.map((name) => `.lehre/lines/login/${name}`))).toBe(
      "none none none deny deny deny deny",
    );
  });

  test("in-paths add up, and an out-path wins", () => {
    const scratch = opened();
    scratch.run(["scope", "open", "tax", ...OPEN, "--in-path", "billing/*", "--in-path", "auth/keys.py"]);
    expect(decisions(scratch, "billing/tax.py", "auth/login.py", "auth/keys.py", "other.py")).toBe(
      "none none deny deny",
    );
  });

  test("it follows the branch into a worktree and through a rebase, and holds anywhere outside git", () => {
    const scratch = fresh();
    scratch.git("branch", "other");
    opened(undefined, scratch).commit();
    expect(() => scratch.git("rebase", "--root", "--exec", "false")).toThrow();
    scratch.git("checkout", "main", "--", ".lehre");
    expect(decisions(scratch, "a.py")).toBe("deny");
    scratch.git("rebase", "--abort");
    scratch.git("checkout", "-q", "other");
    scratch.git("checkout", "main", "--", ".lehre");
    scratch.git("worktree", "add", "-q", "../linked", "main");
    expect(decisions(scratch, "a.py", "../linked/a.py")).toBe("none deny");
    expect([scratch.run(["status"]).stdout, scratch.run(["doctor"]).stdout]).toEqual(
      Array(2).fill(expect.stringMatching(/login.*branch main/)),
    );
    expect(decisions(scratch.put({ ".git": null }), "a.py")).toBe("deny");
  });

  test.each([
    ["switch -c a", "deny"],
    ["switch -c a; switch -c b; branch -D a", "deny"],
    ["branch a; switch old; switch a", "deny"],
    ["switch old; switch -c a main", "deny"],
    ["switch --detach", "deny"],
    ["switch --detach; switch -c a", "deny"],
    ["branch -m a", "deny"],
    ["checkout --orphan a", "deny"],
    ["switch old", "none"],
    ["switch old; switch -c a", "none"],
    ["switch -c a old", "none"],
  ])("after `git %s`, a write out of scope gets %s", (steps, expected) => {
    const scratch = fresh();
    scratch.git("branch", "old");
    opened(undefined, scratch);
    for (const step of steps.split("; ")) scratch.git(...step.split(" "));
    expect(decisions(scratch, "a.py")).toBe(expected);
  });

  test("it binds a branch made from its own in another clone, and in a pull request's checkout", () => {
    const scratch = fresh();
    scratch.git("switch", "-qc", "work");
    opened(undefined, scratch).commit().git("switch", "-qc", "more");
    scratch.put({ "a.py": "" }).commit().git("switch", "-q", "main");
    scratch.git("clone", "-q", ".", "../clone");
    scratch.git("-C", "../clone", "switch", "-q", "more");
    expect(decisions(scratch, "../clone/b.py")).toBe("deny");

    const base = scratch.git("rev-parse", "work");
    scratch.git("switch", "-q", "--detach", "more");
    scratch.git("branch", "-D", "work");
    const { status } = scratch
      .put({ ".git/logs": null })
      .run(["gauge", "--since", base], { env: { GITHUB_BASE_REF: "work" } });
    expect(status).toBe(1);
  });

  test("status refuses a line from a newer lehre, and a command refuses a second value that it would drop", () => {
    expect(scope(opened({ rules: 99 }), "status")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("newer lehre"),
    });
    const scratch = opened();
    const twice = scope(scratch, "claim", ...claimArgs("S1", "--proof", "auth/login.py:1"));
    expect([twice.status, twice.stderr, scratch.read(CLAIMS)]).toEqual([
      2,
      expect.stringContaining("--proof takes one value"),
      "",
    ]);
  });

  test.each([
    [{ rules: "5" }, "deny none"],
    [{ rules: 4 }, "none none"],
    [{ rules: 6 }, "deny deny"],
    [{ scope_paths: { in: "auth/*" } }, "deny deny"],
    [{ phase: "concluded" }, "deny none"],
    [{ scope_paths: { out: ["billing/*"] } }, "deny none"],
  ])("under %j", (changes, expected) =>
    expect(decisions(opened(changes), "billing/tax.py", "auth/login.py")).toBe(expected),
  );

  test("widening, closing and a second line with paths are a person's", () => {
    const asks = (scratch, command) => scratch.hook("Bash", { command: `lehre scope ${command}` }).decision;
    const scratch = opened();
    const commands = [
      "amend login --in-path=x",
      "amend login --in x",
      "close login",
      "close login --abandon -h",
      "open b --in-path x",
      "amend login --out-path x",
      "open b --in x",
      "claim login",
    ];
    expect(commands.map((command) => asks(scratch, command)).join(" ")).toBe("ask ask ask ask ask none none none");
    expect(asks(fresh(), "open b --in-path x")).toBe("none");
  });

  test("the stop sweep reports what the session changed out of scope, and not what was so before", () => {
    const scratch = fresh().put({ "mine.txt": "", "billing/old.py": null });
    scratch.git("branch", "elsewhere");
    send(scratch, "claude", HOSTS.claude.start("s"));
    opened(undefined, scratch.put({ "early.txt": "" })).put({
      "billing/new.py": "",
      "auth/keys.py": null,
      "auth/new.py": "",
    });
    expect(send(scratch, "claude", HOSTS.claude.stop("s", false)).sendBack.match(/^\S+(?= blocking \[)/gm)).toEqual([
      "auth/keys.py",
      "billing/new.py",
    ]);
    send(scratch, "claude", HOSTS.claude.start("s"));
    scratch.git("checkout", "-q", "elsewhere");
    expect(
      scratch.run(["hook"], { input: JSON.stringify({ hook_event_name: "Stop", session_id: "s" }) }).stdout,
    ).toMatch(/has left branch main/);
  });

  test("--since uses the lines of the diff, on a checkout without a branch, and the summary shows them", () => {
    const scratch = fresh();
    scratch.git("checkout", "-qb", "work");
    scope(opened(undefined, scratch), "claim", ...claimArgs("S1"));
    scratch.git("mv", "billing/old.py", "auth/old.py");
    expect(scratch.json(["gauge", "--staged"]).violations.map(({ path }) => path)).toEqual(["billing/old.py"]);
    scratch.commit().git("checkout", "-q", "--detach");
    expect(scratch.json(["gauge", "--since", "main"]).violations.map(({ path }) => path)).toEqual(["billing/old.py"]);
    expect(scratch.run(["gauge", "--since", "main", "--format", "markdown"]).stdout).toMatch(
      /Line of work: login \(open\)[\s\S]*S1.*\n.*So it is[\s\S]*S2.*no claim/,
    );
    // Merged while open, it binds neither the default branch nor what is made from that.
    scratch.git("checkout", "-q", "main");
    scratch.git("merge", "-q", "work");
    scratch.git("checkout", "-qb", "next");
    expect(scratch.put({ "a.py": "" }).run(["gauge", "--since", "HEAD"]).status).toBe(0);
  });
});

describe("claims", () => {
  test("the writer accepts exactly the claims that the checker passes", async () => {
    const scratch = opened();
    const desk = (await openProject(scratch.root)).scope;
    const mostly = (good, bad) => fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...good) }, fc.constantFrom(...bad));
    const claim = fc.record({
      statement: mostly(["It is.", "é\n\u2028"], ["", " "]),
      trace: mostly(["S1", " S2", "its timeout ", ["A1", "S1"]], ["S3", "s1", "billing", "", [], ["S01"]]),
      proof: mostly(
        ["auth/login.py", "auth/login.py:2", "state.json:1"],
        ["auth/login.py:3", "auth/login.py:0", "auth", "gone.py", "../x", ""],
      ),
      supersedes: mostly([undefined, undefined, "C1", ["C1", "C2"]], ["C9", 1]),
      status: mostly(["supported", "refuted"], ["true"]),
    });
    const seen = { true: 0, false: 0 };
    await fc.assert(
      fc.asyncProperty(fc.array(claim, { minLength: 1, maxLength: 5 }), async (claims) => {
        scratch.put({ [CLAIMS]: "" });
        for (const each of claims) {
          const before = scratch.read(CLAIMS);
          const { passed } = await desk.claim("login", each);
          seen[passed]++;
          if (!passed) expect(scratch.read(CLAIMS)).toBe(before);
          if (!passed) scratch.put({ [CLAIMS]: `${before}${JSON.stringify({ id: "forced", ...each })}\n` });
          expect((await desk.check("login")).passed).toBe(passed);
          if (!passed) scratch.put({ [CLAIMS]: before });
        }
      }),
      { seed: 10, numRuns: 200 },
    );
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(80);
  });

  test("parallel appends lose nothing, even past the lock of a process that died", async () => {
    const scratch = opened();
    mkdirSync(scratch.at(".lehre/lines/login/.lock"));
    utimesSync(scratch.at(".lehre/lines/login/.lock"), 1, 1);
    const append = () =>
      promisify(execFile)(process.execPath, [LEHRE, "scope", "claim", "login", ...claimArgs("S1")], {
        cwd: scratch.root,
      });
    await Promise.all(Array.from({ length: 12 }, append));
    expect(scratch.read(CLAIMS).match(/"id":"C\d+"/g)).toEqual(
      Array.from({ length: 12 }, (_, at) => `"id":"C${at + 1}"`),
    );
  });

  test("a torn row is reported and set aside; a whole one without its line break is kept", () => {
    const scratch = opened();
    scope(scratch, "claim", ...claimArgs("S1"));
    scope(scratch.put({ [CLAIMS]: `\ufeff${scratch.read(CLAIMS).trim()}` }), "claim", ...claimArgs("S2"));
    scratch.put({ [CLAIMS]: `${scratch.read(CLAIMS)}{"id":"C3","sta` });
    expect(scope(scratch, "check")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/claims.jsonl:3 error: .*torn/),
    });
    scope(scratch, "repair");
    expect([scratch.read(".lehre/lines/login/claims.torn"), scope(scratch, "close").status]).toEqual([
      '{"id":"C3","sta\n',
      0,
    ]);
  });

  test("a superseded claim answers nothing, and its proof may be gone", () => {
    const scratch = opened();
    for (const args of [claimArgs("S1"), claimArgs("S2", "--supersedes", "C1").with(5, "auth/keys.py")])
      scope(scratch, "claim", ...args);
    expect(scope(scratch.put({ "auth/login.py": null }), "close").stdout).toMatch(
      /^\S+ error: S1 \(the handler\) has no live claim\n\nRefused/,
    );
  });
});

describe("a line's life", () => {
  test("opening never overwrites, and a pattern that misses is named", () => {
    const scratch = opened();
    expect([
      scope(scratch, "open", ...OPEN).status,
      scratch.run(["scope", "open", "../x", ...OPEN]).status,
      scope(scratch, "amend", "--in-path", "auth/").status,
    ]).toEqual([2, 2, 2]);
    expect(scope(scratch, "amend", "--in-path", "billing").stdout).toMatch(/"billing\/\*" would/);
  });

  test("amending appends, and keeps what lehre does not know", () => {
    const scratch = opened({ hypotheses: ["x"] });
    scope(scratch, "amend", "--in", "a new one", "--in", "the handler");
    expect(JSON.parse(scratch.read(STATE))).toMatchObject({
      hypotheses: ["x"],
      scope: { in: ["the handler", "its timeout", "a new one"] },
    });
  });

  test("a measured line locks its metric first, and once", () => {
    const scratch = opened({ method: "measured" });
    const lock = (each) => scope(each, "lock", "--metric", "p95", "--baseline", "840 ms").status;
    expect([
      scope(scratch, "phase", "inner").status,
      lock(scratch),
      lock(scratch),
      scope(scratch, "phase", "inner").status,
    ]).toEqual([1, 0, 1, 0]);
    const late = opened({ method: "measured" }).put({ ".lehre/lines/login/experiments/a/results.jsonl": "" });
    expect([lock(late), scope(late, "check").status, lock(opened())]).toEqual([1, 1, 1]);
  });

  test.each([
    [5, { kind: "design" }, 3],
    [5, { kind: "plan" }, 3],
    [5, { kind: "code" }, 2],
    [5, { kind: "analysis" }, 0],
    [4, { kind: "analysis" }, 3],
    [5, { kind: "design", min_variants: 1, single_variant_reason: "Only one fits." }, 0],
  ])("under rules %i, %j owes %i variants", (rules, deliverable, owed) => {
    const scratch = opened({ rules, deliverable, evaluation: { metric: "m", baseline: 0, locked_at: "then" } });
    const record = (count) =>
      scope(
        scratch,
        "variants",
        "--chosen",
        "a",
        ...["b=Slow.", "c=Dear."].slice(0, count - 1).flatMap((each) => ["--against", each]),
      ).status;
    expect([scope(scratch, "check").status, scope(scratch, "check", "--strict").status]).toEqual([0, owed > 0 ? 1 : 0]);
    if (owed === 3) expect(record(2)).toBe(1);
    if (owed > 0) expect([record(owed), scope(scratch, "check", "--strict").status]).toEqual([0, 0]);
  });

  test.each([
    [{ deliverable: { kind: "poem" } }, /deliverable.kind is "poem"/],
    [{ deliverable: { kind: "code", min_variants: 1 } }, /single_variant_reason/],
    [{ deliverable: undefined, phase: "concluded" }, /deliverable is missing/],
    [{ deliverable: { kind: "finding", ask: ["a table"] }, phase: "concluded" }, /A1 \(a table\)/],
    [{ rules: 4.5 }, /rules must be a whole number/],
    [{ rules: 6, question: "" }, /newer lehre.*\n\nFailed: 1 error/],
  ])("%j is an error", (changes, message) => {
    expect(scope(opened(changes), "check")).toMatchObject({ status: 1, stdout: expect.stringMatching(message) });
  });

  test("writers refuse a newer line, and a closed one", () => {
    const abandoned = opened();
    expect([scope(abandoned, "close", "--abandon", "Asked in error.").status, decisions(abandoned, "a.py")]).toEqual([
      0,
      "none",
    ]);
    for (const scratch of [abandoned, opened({ rules: 6 })])
      expect([scope(scratch, "claim", ...claimArgs("S1")).status, scratch.read(CLAIMS)]).toEqual([1, ""]);
  });
});
