import fc from "fast-check";
import { expect, test } from "vitest";
import { verdictOn } from "../../../../test/support/memory.ts";
import { rule } from "../../../../test/support/rules.ts";

const NAMES = ["top/a", "top/b", "low/a", "low/b", "kit/a", "kit/b", "kit/c"];
const line = fc.oneof(
  { weight: 24, arbitrary: fc.constantFrom(...NAMES).map((name) => `import ${name.replace("/", ".")}`) },
  {
    weight: 2,
    arbitrary: fc
      .constantFrom(...NAMES)
      .map((name) => `import ${name.replace("/", ".")}  # lehre: allow the-rule -- old`),
  },
  { weight: 1, arbitrary: fc.constant("(") },
);
const source = fc.array(line, { maxLength: 2 }).map((lines) => lines.join("\n"));
const tree = fc.record(Object.fromEntries(NAMES.map((name) => [`${name}.py`, source])));
const edits = fc.dictionary(fc.constantFrom(...NAMES.map((name) => `${name}.py`)), source, { minKeys: 1, maxKeys: 2 });

test.each([
  { kind: "layers", layers: [["top/*"], ["low/*"]] },
  { kind: "independence", groups: [["top/a.py"], ["top/b.py"], ["low/*"]] },
  { kind: "python-import", paths: ["low/*"], forbid: ["top.*"], allow: ["top.b"], indirect: true },
  { kind: "no-cycles", paths: ["kit/*", "low/*"] },
])("$kind near an edit gives the verdict of the whole graph", async (check) => {
  const seen = { true: 0, false: 0 };
  await fc.assert(
    fc.asyncProperty(tree, edits, async (files, writes) => {
      const fields = { version: 2, rules: [rule(check)] };
      const near = await verdictOn(fields, files, writes);
      // A write to a file that is no source keeps every rule whole.
      expect(near).toEqual(await verdictOn(fields, files, { ...writes, "notes.txt": "" }));
      seen[near.allowed]++;
    }),
    { seed: 8, numRuns: 1500 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(100);
});
