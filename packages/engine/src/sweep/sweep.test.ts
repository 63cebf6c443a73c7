import { expect, test } from "vitest";
import { sweepOf } from "../../../../test/support/memory.ts";
import { noPrint, noStore, rule } from "../../../../test/support/rules.ts";

const advice = { rules: [rule(noPrint, { severity: "advisory" })] };

test.each([
  [{ check: noPrint }, "print(1)", undefined, false],
  [{ check: noPrint }, "(", undefined, false],
  [{ check: noPrint }, "print(1)", "advisory", true],
  [advice, "print(1)", undefined, true],
  [advice, "(", undefined, true],
  [advice, "(", "advisory", false],
  [advice, "print(1)", "all", false],
  [advice, "print(1)", "blocking", true],
])("case %#: whether it passes", async (fields, content, severity, passed) => {
  expect((await sweepOf(fields, { "a.py": content }, { severity })).passed).toBe(passed);
});

test("a broken file is named with its cause, and the rest is judged", async () => {
  expect(await sweepOf({ check: noPrint }, { "a.py": "\nx = (", "b.py": "print(1)" })).toMatchObject({
    unevaluated_unparseable: ["a.py (rule the-rule)"],
    unevaluated_files: [{ path: "a.py", line: 2, column: 5, reason: "this `(` is never closed" }],
    violations: [{ path: "b.py" }],
    files_swept: 2,
    rules_applied: 1,
  });
});

test("a folder that cannot be read fails the sweep", async () => {
  expect(await sweepOf({ check: noPrint }, {}, { unreadableDirectories: ["x"] })).toMatchObject({
    passed: false,
    sweep_complete: false,
  });
});

test("a rule with no file to judge is reported", async () => {
  expect((await sweepOf({ check: noStore }, { "src/web/a.md": "" })).rules_without_files).toEqual(["the-rule"]);
});

test("a long line is cut down around the finding", async () => {
  const { violations } = await sweepOf(
    { check: noPrint },
    { "a.py": `x = ${"1 + ".repeat(500)}print(1)${" + 1".repeat(500)}` },
  );
  const { text, from, to } = violations[0].excerpt;
  expect([text.slice(from, to), text.length]).toEqual(["print(1)", 162]);
});
