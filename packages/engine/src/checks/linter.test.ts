import { expect, test } from "vitest";
import { sweepOf } from "../../../../test/support/memory.ts";

const check = { kind: "linter", paths: ["*.py"], command: ["lint"] };
const files = { "a.py": "", "sub dir/b.py": "" };
const reportOn = (...runs) => sweepOf({ check }, files, { runLinter: async () => runs });

test.each([
  [
    "file, line and column",
    "a.py:3:5: X1 first\n./sub dir/b.py:4: second\nFound 2",
    [
      ["a.py", 3, "X1 first"],
      ["sub dir/b.py", 4, "second"],
    ],
  ],
  ["an arrow under the message", "F401 unused\n --> a.py:1:8\n  |\n1 | import os", [["a.py", 1, "F401 unused"]]],
  ["colours and backslashes", "\x1b[1msub dir\\b.py\x1b[0m:2:1: X\r\n", [["sub dir/b.py", 2, "X"]]],
  [
    "no file of the project",
    "12:30:45 crashed\nother.py:1: boom",
    [[null, null, "lint exited with 1:\n12:30:45 crashed\nother.py:1: boom"]],
  ],
  ["silence", "", [[null, null, "lint exited with 1"]]],
])("a failure with %s", async (_name, output, expected) => {
  const { violations } = await reportOn({ exitCode: 1, output });
  expect(violations.map(({ path, line, detail }) => [path, line, detail])).toEqual(expected);
});

test("the exit code decides, not the output", async () => {
  expect((await reportOn({ exitCode: 0, output: "a.py:1: note" })).violations).toEqual([]);
});

test("what every batch repeats counts once", async () => {
  const run = { exitCode: 1, output: "a.py:1: X\na.py:2: X" };
  expect((await reportOn(run, run)).violations).toHaveLength(2);
});

test("a linter that did not run is not clean", async () => {
  const report = await reportOn({ failure: "killed" });
  expect(report).toMatchObject({ passed: false, sweep_complete: false, unevaluated_rules: [{ reason: "killed" }] });
});
