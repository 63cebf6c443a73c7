import fc from "fast-check";
import { expect, test } from "vitest";
import { patch } from "../../../../test/support/hosts.ts";
import { applyChunks } from "./apply.ts";
import { filesNamedIn, parsePatch } from "./parse.ts";

const updated = (text, ...lines) =>
  applyChunks(text, parsePatch(patch("*** Update File: a", ...lines)).operations[0].chunks);

test.each([
  ["the first match wins", "x\nx\n", ["-x", "+y"], "y\nx\n"],
  ["an anchor moves past its line", "x\nf\nx\n", ["@@ f", "-x", "+y"], "x\nf\ny\n"],
  ["the cursor only moves forward", "x\nx\n", ["-x", "+y", "@@", "-x", "+z"], "y\nz\n"],
  ["additions alone go to the end", "f\ng\n", ["@@ f", "+y"], "f\ng\ny\n"],
  ["End of File tries the last place", "x\nx\n", ["-x", "+y", "*** End of File"], "x\ny\n"],
  ["an exact match beats an earlier loose one", "  x\nx\n", ["-x", "+y"], "  x\ny\n"],
  ["context keeps its own spelling", "  a – “b”\nx\n", [' a - "b"', "-x", "+y"], "  a – “b”\ny\n"],
  ["an empty line is context", "a\n\nx\n", [" a", "", "-x"], "a\n\n"],
  ["a last empty line may be the end", "x\n", ["-x", "+y", ""], "y\n"],
  ["new lines take the first ending", "a\r\nx\nb", ["-x", "+y"], "a\r\ny\r\nb\r\n"],
  ["an indented marker is context", "*** Add File: b\nx\n", [" *** Add File: b", "-x"], "*** Add File: b\n"],
  ["a miss", "x\n", ["-z"], { unknown: "the lines to change are not in the file" }],
  ["a missing anchor", "x\n", ["@@ z", "-x"], { unknown: "the line after @@ is not in the file: z" }],
])("applying: %s", (_name, text, lines, expected) => expect(updated(text, ...lines)).toEqual(expected));

test.each([
  [[], /names no file/],
  [["*** Update File: a"], /empty change/],
  [["*** Update File: a", "*** Move to: b"], /empty change/],
  [["*** Update File: a", "@@", "@@ f", "-x"], /empty change/],
  [["*** Update File: a", "x"], /unexpected line "x"/],
  [["*** Add File: a", "x"], /unexpected line/],
  [["*** Rename File: a"], /where a file should be named/],
])("%j is malformed", (lines, cause) => expect(parsePatch(patch(...lines)).error).toMatch(cause));

const text = fc.constantFrom("", "x", " y", "@@", "+", "*** End Patch", "*** Delete File: z", "EOF");
const path = fc.constantFrom("a.py", "b c/d.py", "/e");
const chunk = fc.record({
  anchor: fc.constantFrom(undefined, "def f():"),
  lines: fc.array(fc.record({ sign: fc.constantFrom(" ", "-", "+"), text }), { minLength: 1 }),
  atEnd: fc.boolean(),
});
const operations = fc.array(
  fc.oneof(
    fc.record({
      kind: fc.constant("add"),
      path,
      content: fc.array(text).map((lines) => lines.map((line) => `${line}\n`).join("")),
    }),
    fc.record({ kind: fc.constant("delete"), path }),
    fc.record({
      kind: fc.constant("update"),
      path,
      moveTo: fc.option(path, { nil: undefined }),
      chunks: fc.array(chunk, { minLength: 1, maxLength: 3 }),
    }),
  ),
  { minLength: 1, maxLength: 3 },
);

function linesOf({ kind, path: name, content, moveTo, chunks }) {
  if (kind === "add")
    return [
      `*** Add File: ${name}`,
      ...content
        .split("\n")
        .slice(0, -1)
        .map((line) => `+${line}`),
    ];
  if (kind === "delete") return [`*** Delete File: ${name}`];
  const body = chunks.flatMap(({ anchor, lines, atEnd }) => [
    anchor ? `@@ ${anchor}` : "@@",
    ...lines.map((line) => line.sign + line.text),
    ...(atEnd ? ["*** End of File"] : []),
  ]);
  return [`*** Update File: ${name}`, ...(moveTo ? [`*** Move to: ${moveTo}`] : []), ...body];
}

test("a printed patch is read back, however it is wrapped", () => {
  const wrappings = [
    (body) => body,
    (body) => `\n  ${body} \n`,
    (body) => `<<'EOF'\n${body}\nEOF\n`,
    (body) => body.replaceAll("\n", "\r\n"),
    (body) => body.replace("\n", "\n*** Environment ID: e\n"),
  ];
  fc.assert(
    fc.property(operations, fc.constantFrom(...wrappings), (all, wrapped) => {
      expect(parsePatch(wrapped(patch(...all.flatMap(linesOf))))).toEqual({ operations: all });
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("a mutated patch never throws, and no file that it would change goes unnamed", () => {
  fc.assert(
    fc.property(operations, fc.nat(), fc.nat(12), text, (all, position, length, insertion) => {
      const whole = patch(...all.flatMap(linesOf));
      const at = position % whole.length;
      const mutant = whole.slice(0, at) + insertion + whole.slice(at + length);
      const paths = parsePatch(mutant).operations?.flatMap((each) => [each.path, each.moveTo || each.path]) ?? [];
      expect(filesNamedIn(mutant)).toEqual(expect.arrayContaining(paths));
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("the patch for an edit makes that edit", () => {
  const steps = fc.array(fc.array(fc.constantFrom(" ", "-", "+"), { maxLength: 4 }), { minLength: 1 });
  fc.assert(
    fc.property(steps, fc.constantFrom("\n", "\r\n"), (hunks, ending) => {
      const numbered = hunks.map((signs, hunk) => [" ", ...signs].map((sign, line) => `${sign}line ${hunk}.${line}`));
      const side = (other) =>
        numbered
          .flatMap((lines) => [" gap", ...lines])
          .filter((line) => line[0] !== other)
          .map((line) => line.slice(1) + ending)
          .join("");
      expect(updated(side("+"), ...numbered.flatMap((lines) => ["@@", ...lines]))).toBe(side("-"));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
