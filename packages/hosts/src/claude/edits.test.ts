import { expect, test } from "vitest";
import { applyClaudeEdits } from "./edits.ts";

const unknown = { unknown: expect.any(String) };

test.each([
  ["literally", "a b", "a", "$&$'", "$&$' b"],
  ["into a missing file", null, "", "new", "new"],
  ["over a blank file", " \n", "", "new", "new"],
  ["keeping CRLF", "a\r\nb\r\n", "a\nb", "a\nc\nb", "a\r\nc\r\nb\r\n"],
  ["taking the newline of a removed line", "a\nb\n", "a", "", "b\n"],
  ["dropping trailing blanks", "a\n", "a", "x = \\ \n1 ", "x = \\\n1\n"],
  ["through curly quotes", "# “a” it's\n", '"a"', "\"b\" 'c'", "# “b” 'c' it's\n"],
  ["not without a match", "a", "b", "c", unknown],
  ["not with two matches", "a a", "a", "b", unknown],
  ["not with an empty search in a full file", "a", "", "b", unknown],
  ["not in a missing file", null, "a", "b", unknown],
])("replaces %s", (_name, text, old_string, new_string, expected) => {
  expect(applyClaudeEdits(text, [{ old_string, new_string }], "a.py")).toEqual(expected);
});

test("edits apply in order, and Markdown keeps its blanks", () => {
  const edits = [
    { old_string: "a", new_string: "b", replace_all: true },
    { old_string: "b b", new_string: "c  " },
  ];
  expect(applyClaudeEdits("a a", edits, "a.md")).toBe("c  ");
});
