import { expect, test } from "vitest";
import { breaches, sweepOf } from "../../../../test/support/memory.ts";

const check = { kind: "text", paths: ["*"], forbid: ["TODO", "FIXME", "a\nb"], require: ["Licence"] };

test.each([
  ["a.go", "Licence\nTODO TODO FIXME\nTODO", ["a.go:2 TODO FIXME", "a.go:3 TODO"]],
  ["a.md", "", ["a.md lacks Licence"]],
  ["a.md", "Licence\r\na\r\nb", ["a.md:2 a\nb"]],
  ["a.md", Buffer.from("\ufeffLicence\nTODO", "utf16le"), ["a.md:2 TODO"]],
  ["a.png", Buffer.from("\0TODO"), []],
  ["a.py", "Licence ((( TODO", ["a.py:1 TODO"]],
  ["a.py", Buffer.from("# Licence \xff\n# TODO", "latin1"), ["a.py:2 TODO"]],
  ["a.py", "# Licence\nx = 'TODO'  # lehre: allow the-rule -- it is data", []],
])("%s (%#)", async (path, content, expected) => {
  const { unevaluated_files } = await sweepOf({ version: 3, check }, { [path]: content });
  expect([await breaches(check, { [path]: content }, { version: 3 }), unevaluated_files]).toEqual([expected, []]);
});

test("a text past the limit is not evaluated", async () => {
  const report = await sweepOf({ version: 3, check }, { "big.sql": "a".repeat(10 * 1024 * 1024 + 1) });
  expect(report).toMatchObject({
    passed: false,
    unevaluated_files: [{ path: "big.sql", reason: expect.stringMatching(/10 MB/) }],
  });
});
