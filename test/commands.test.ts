import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW, WHY } from "./support/rules.ts";
import { project, Scratch } from "./support/scratch.ts";

const layered = (files) => project({ check: noStore }, { ...shop, ...files });

describe("gauge", () => {
  test("keeps the keys that scripts rely on", () => {
    expect(layered({ [VIEW]: BAD }).json(["gauge"])).toMatchObject({
      violations: [
        { rule_id: "the-rule", severity: "blocking", path: VIEW, line: 1, detail: expect.any(String), rationale: WHY },
      ],
      unevaluated_unparseable: [],
      unevaluated_rules: [],
      unreadable_files: [],
      unreadable_directories: [],
      needs_judgement_pass: [],
      sweep_complete: true,
      files_swept: 4,
      rules_applied: 1,
    });
  });

  test.each([
    [["a.py"], ".", ["a.py"]],
    [["src"], ".", ["src/[id].py", "src/x/c.py"]],
    [["src/*.py"], ".", ["src/[id].py"]],
    [["**/c.py", "a.py"], ".", ["a.py", "src/x/c.py"]],
    [["[id].py", "../a.py"], "src", ["a.py", "src/[id].py"]],
    [[], "src/x", ["a.py", "src/[id].py", "src/x/c.py"]],
  ])("of %j from %s", (args, cwd, expected) => {
    const scratch = project(
      { check: noPrint },
      { "a.py": "print(1)", "src/[id].py": "print(1)", "src/x/c.py": "print(1)" },
    );
    expect(scratch.json(["gauge", ...args], { cwd }).violations.map(({ path }) => path)).toEqual(expected);
  });

  test("does not call an unreadable file clean", () => {
    const scratch = layered();
    symlinkSync("nowhere", scratch.at(VIEW));
    expect(scratch.json(["gauge"])).toMatchObject({
      passed: false,
      unreadable_files: [{ path: VIEW, rule_id: "the-rule" }],
    });
  });

  test("prints all of a long report into a pipe, without colour", () => {
    const { status, stdout } = project({ check: noPrint }, { "a.py": "print(1)\n".repeat(5000) }).run(["gauge"], {
      env: { FORCE_COLOR: "1", CI: "1" },
    });
    expect([status, stdout.includes("\x1b"), stdout.split("\n").at(-2)]).toEqual([
      1,
      false,
      "Failed: 5000 blocking findings (1 file, 1 rule).",
    ]);
  });

  test("writes nothing with --no-cache", () => {
    const scratch = layered();
    expect([scratch.run(["gauge", "--no-cache"]).status, scratch.has(".lehre/cache")]).toEqual([0, false]);
  });
});

test("--root and --ruleset go on either side", () => {
  const scratch = new Scratch({ "app/a.py": "print(1)", "rules.json": JSON.stringify(ruleset({ check: noPrint })) });
  const options = ["--root", "app", "--ruleset", "rules.json"];
  expect([scratch.run([...options, "gauge"]).status, scratch.run(["gauge", ...options]).status]).toEqual([1, 1]);
  expect(scratch.run(["check", "b.py", "--stdin", ...options], { input: "print(1)" }).status).toBe(1);
  expect(scratch.has("app/.lehre")).toBe(false);
});

test("check judges standard input, or the saved file against HEAD", () => {
  const scratch = layered({ [VIEW]: BAD }).commit();
  expect(scratch.json(["check", "view.py", "--stdin"], { cwd: "src/web", input: BAD + BAD })).toMatchObject({
    allowed: false,
    findings: [{ line: 2 }],
  });
  expect(scratch.run(["check", VIEW]).status).toBe(0);
  expect(scratch.put({ "src/web/new.py": BAD }).run(["check", "src/web/new.py"]).status).toBe(1);
});

test("validate sorts rules by what they stop, and warns with a place", () => {
  const rules = [
    rule({ ...noStore, forbid: ["src.stroe.*"] }),
    rule({ kind: "linter", paths: ["*.py"], command: ["ruff"] }, { id: "ruff" }),
    rule(noPrint, { id: "logging", severity: "advisory" }),
    rule({ kind: "judgement", paths: ["*.py"], asks: "Is it?" }, { id: "thin", severity: "advisory" }),
  ];
  const scratch = project({ rules }, shop);
  expect([scratch.run(["validate"]).status, scratch.run(["validate", "--strict"]).status]).toEqual([0, 1]);
  expect(scratch.run(["validate"]).stdout).toMatchInlineSnapshot(`
    "Deny a write and fail a sweep
      the-rule  python-import

    Only fail a sweep
      ruff      linter

    Only advise
      logging   python-construct

    No machine decides (a sweep lists them for a reader)
      thin      judgement

    .lehre/ruleset.json:21:11 warning rules[0].check.forbid[0]: "src.stroe.*" matches no module of the first-party package src; did you mean "src.store.*"?

    .lehre/ruleset.json is valid, with 1 warning (version 1, brownfield, 4 rules, 0 units).
    "
  `);
});

test("units are closed in order, and checked again on demand", () => {
  const units = [
    { id: "core", paths: ["core/*"] },
    { id: "web", paths: ["web/*"], depends_on: ["core"] },
  ];
  const scratch = project({ units, check: noPrint, mode: "greenfield" }, { "core/a.py": "", "web/a.py": "" });
  const statusOf = (...args) => scratch.run(args).status;
  expect([statusOf("close", "web"), scratch.has(".lehre/units")]).toEqual([1, false]);
  expect([statusOf("close", "core"), scratch.write("web/b.py", "").decision]).toEqual([0, "none"]);
  expect(scratch.json(["status"])).toEqual({
    mode: "greenfield",
    rules: 1,
    lines: [],
    units: [
      { id: "core", validated: true, blocked_by: [], state: "validated" },
      { id: "web", validated: false, blocked_by: [], state: "ready" },
    ],
  });
  const required = ["status", "--require-validated"];
  expect([statusOf(...required), statusOf(...required, "--unit", "core")]).toEqual([1, 0]);
  scratch.put({ "core/a.py": "print(1)" });
  expect(statusOf(...required, "--unit", "core")).toBe(1);
});

test("a marker of the Python plugin counts", () => {
  const scratch = project(
    { units: [{ id: "a", paths: ["a/*"] }] },
    { ".lehre/units/a.done": "closed by lehre-validate\n" },
  );
  expect(scratch.json(["status"]).units[0].state).toBe("validated");
});

test.each([
  [{}, "greenfield", []],
  [{ "a.py": "from b import *\n" }, "brownfield", ["no-wildcard-import"]],
])("init on %j gives a ruleset that passes, once", (files, mode, advisory) => {
  const scratch = new Scratch(files);
  const validation = scratch.json(["init"]);
  expect(validation).toMatchObject({ mode, warnings: [] });
  expect(validation.rules.filter(({ severity }) => severity === "advisory").map(({ id }) => id)).toEqual(advisory);
  expect(scratch.run(["gauge"]).status).toBe(0);
  scratch.put({ ".lehre/ruleset.json": "mine" });
  expect([scratch.run(["init"]).status, scratch.read(".lehre/ruleset.json")]).toEqual([2, "mine"]);
});

test.each([
  [["guage"], /Did you mean gauge/],
  [["gauge", "--jsn"], /--json/],
  [["gauge", "--severity", "high"], /blocking, advisory/],
  [["gauge", "src/web/veiw.py"], /no file matches.*view\.py/],
  [["gauge", "../x"], /outside the project/],
  [["gauge", "--root", "nowhere"], /nowhere is not a folder/],
  [["gauge", "--root", "src"], /no \.lehre\/ruleset\.json in .*nearest project/],
  [["gauge", "--ruleset", "src"], /src:1:1 cannot be read/],
  [["close", "../x"], /no unit "..\/x"/],
  [["status", "--unit", "a"], /--require-validated/],
  [["check", "absent.py"], /--stdin/],
  [[], /Usage/],
])("the wrong call %j exits 2 and says why", (args, message) => {
  expect(layered({ [VIEW]: "" }).run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a broken ruleset exits 2, as JSON too", () => {
  const scratch = project({ mode: "new" });
  expect(scratch.run(["gauge"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(".lehre/ruleset.json:4:11 mode:"),
  });
  expect(scratch.json(["validate"]).problems).toMatchObject([{ line: 4, field: "mode" }]);
});

test("--help has examples, and --version a version", () => {
  const scratch = new Scratch();
  for (const args of [["--help"], ["gauge", "--help"]])
    expect(scratch.run(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:") });
  expect(scratch.run(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("a wrong call answers in JSON if it asks for that, and a wrong word for gauge is pointed there", () => {
  const scratch = project({});
  expect(scratch.json(["gauge", "--bogus"])).toEqual({ error: "unknown option '--bogus'", problems: [] });
  expect(scratch.run(["sweep"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean gauge?") });
});
