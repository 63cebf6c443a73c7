import fc from "fast-check";
import { expect, test } from "vitest";
import { noStore, rule, ruleset } from "../../../test/support/rules.ts";
import { loadRuleset } from "./load.ts";

const text = (fields) => JSON.stringify(ruleset(fields), null, 2);
const problemsOf = (content) =>
  loadRuleset(content).problems?.map((p) => `${p.line}:${p.column} ${p.field} ${p.message}`);
const unit = (id, ...depends_on) => ({ id, paths: [`${id}/*`], depends_on });

test("every problem is reported at once, with its place and the likely word", () => {
  const content = `{
  "version": 1, "provenance": "lehre", "mode": "brownfeld", "mode": "brownfeld",
  "units": [{"id": "a", "paths": ["a/*"], "dependsOn": []}, {"id": "B", "paths": [], "depends_on": ["aa"]}],
  "rules": [
    {"id": "x", "severity": "blocking", "sourceMode": "evidence-backed", "authority": {"source": " "},
     "rationle": "Why.", "colour": 1, "check": {"kind": "python-imports"}},
    {"id": "x", "severity": "blocking", "sourceMode": "scaffolded-default", "authority": [],
     "evidence": ["a.py"], "check": {"kind": "python-construct", "paths": "*.py", "forbid": ["bare_except"]}}
  ]
}`;
  expect(problemsOf(content)).toMatchInlineSnapshot(`
    [
      "2:61 mode duplicate key; it is also on line 2",
      "2:69 mode must be one of "greenfield", "brownfield", not "brownfeld"; did you mean "brownfield"?",
      "3:43 units[0].dependsOn unknown key; did you mean "depends_on"?",
      "3:68 units[1].id "B" is not kebab-case: use lower-case letters, digits and single hyphens",
      "3:82 units[1].paths needs at least one entry",
      "3:101 units[1].depends_on[0] no unit has the id "aa"",
      "5:5 rules[0].evidence an "evidence-backed" rule needs evidence; without any, its sourceMode is "scaffolded-default"",
      "5:98 rules[0].authority.source must not be empty",
      "6:6 rules[0].rationle unknown key; did you mean "rationale"?",
      "6:26 rules[0].colour unknown key; the keys here are id, title, severity, sourceMode, authority, evidence, rationale, antipattern, fix, quote, examples, check",
      "6:57 rules[0].check.kind must be one of "forbid-path", "require-location", "python-import", "js-import", "layers", "independence", "entry-points", "require-file", "generated", "frozen", "js-dependencies", "no-cycles", "unit-boundaries", "python-construct", "js-construct", "forbid-use", "definition", "text", "code-pattern", "linter", "judgement", not "python-imports"; did you mean "python-import"?",
      "7:5 rules[1].rationale is missing",
      "7:12 rules[1].id duplicate id "x"; rules[0] has it too",
      "7:90 rules[1].authority must be an object, not a list",
      "8:19 rules[1].evidence[0] must be "file:line" or {"file": ..., "line": ...}, with a line from 1",
      "8:75 rules[1].check.paths must be a list, not "*.py"; put it in [ ]",
      "8:94 rules[1].check.forbid[0] must be one of "bare-except", "broad-except", "wildcard-import", "mutable-default-arg", "global-statement", "print-call", "assert-statement", "deferred-import", "relative-import", "swallowed-exception", not "bare_except"; did you mean "bare-except"?",
    ]
  `);
});

test.each([
  ["a comment", '{\n  // note\n  "version": 1\n}', /^2:3 .*no comments/],
  ["a hash comment", "# note\n{}", /^1:1 .*no comments/],
  ["a trailing comma", '{"rules": [1,\n]}', /^1:13 .*trailing comma/],
  ["single quotes", "{'version': 1}", /^1:2 .*double quotes/],
  ["curly quotes", "{“version”: 1}", /^1:2 .*double quotes/],
  ["a missing comma", '{"a": 1\n "b": 2}', /^2:2 .*comma/],
  ["a Windows path", '{"a": "src\\api"}', /^1:7 .*backslash/],
  ["a merge conflict", "{\n<<<<<<< HEAD\n}", /^2:1 .*merge conflict/],
  ["nothing", " ", /empty/],
  ["a cut file", '{"rules": [', /ends too early/],
  ["a list", "[]", /must be an object/],
  ["endless nesting", "[".repeat(200_000) + "]".repeat(200_000), /nested/],
  ["nesting under a repeated key", `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)},"a":1}`, /nested/],
  ["too much", " ".repeat(5 * 1024 * 1024 + 1), /5 MB/],
  ["a quoted version", text({ version: "1" }), /version must be .*, not "1"/],
  ["a blocking judgement", text({ check: { kind: "judgement", paths: ["*"], asks: "Is it?" } }), /advisory/],
  ["a linter without a program", text({ check: { kind: "linter", paths: ["*"], command: [""] } }), /program/],
  ["a cycle", text({ units: [unit("a", "b"), unit("b", "c"), unit("c", "b")] }), /cycle: b -> c -> b/],
  ["a unit that depends on itself", text({ units: [unit("a", "a")] }), /cycle: a -> a/],
  ["a key of every object", text({ constructor: 1 }), /constructor unknown key/],
])("%s is named", (_name, content, expected) => {
  expect(problemsOf(content)).toEqual([expect.stringMatching(expected)]);
});

test("a newer version is refused by name, and not judged", () => {
  const result = loadRuleset(text({ version: 99, novelty: true }));
  expect(result).toMatchObject({ status: "newer", problems: [{ message: expect.stringContaining("newer lehre") }] });
});

test("ignored keys, nulls and both forms of evidence load", () => {
  const evidence = ["a.py:3", { file: "b.py", line: 1 }];
  const rules = [
    rule({ ...noStore, allow: null, _note: 1 }, { enforcement: "gauge", "x-owner": {}, title: null, evidence }),
  ];
  const { value } = loadRuleset(text({ $schema: "x", rules, units: undefined }));
  expect(value.rules[0]).toMatchObject({ evidence, check: { allow: [] } });
  expect(value.rules[0]).not.toHaveProperty("enforcement");
  expect(value.units).toEqual([]);
});

test("a long chain of units loads", () => {
  const units = Array.from({ length: 20_000 }, (_, n) => (n < 19_999 ? unit(`u${n}`, `u${n + 1}`) : unit(`u${n}`)));
  expect(loadRuleset(JSON.stringify(ruleset({ units }))).status).toBe("loaded");
});

const clean = text({ intent: 'A café’s till: "a: b" \\' });
test.each([
  ["a BOM", Buffer.from(`\ufeff${clean}`)],
  ["CRLF", Buffer.from(clean.replaceAll("\n", "\r\n"))],
  ["UTF-16 LE", Buffer.from(`\ufeff${clean}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
])("a file with %s loads like a clean one", (_name, bytes) => {
  expect(loadRuleset(bytes).value).toMatchObject(JSON.parse(clean));
});

test.each([
  ["Windows-1252", Buffer.from('{\r\n  "intent": "café"}', "latin1"), 2, 17],
  ["a stray byte after a mark", Buffer.from('\xef\xbb\xbf"é"', "latin1"), 1, 2],
  ["half a character at its end", Buffer.from("{}\n\xe9", "latin1"), 2, 1],
  ["UTF-16 and no mark", Buffer.from("{}", "utf16le"), 1, 2],
])("a file with %s is refused at the place", (_name, bytes, line, column) => {
  expect(loadRuleset(bytes).problems).toEqual([{ line, column, field: "", message: expect.stringMatching(/UTF-8/) }]);
});

test("a damaged file gives a result, with a place for every problem", () => {
  const whole = text({ check: noStore, units: [unit("a"), unit("b", "a")] });
  const splice = fc.tuple(
    fc.nat(whole.length),
    fc.nat(30),
    fc.oneof(fc.json({ maxDepth: 1 }), fc.string({ maxLength: 2 })),
  );
  fc.assert(
    fc.property(splice, ([at, length, inserted]) => {
      const result = loadRuleset(whole.slice(0, at) + inserted + whole.slice(at + length));
      if (result.status === "loaded") return;
      expect(result.problems.length).toBeGreaterThan(0);
      for (const { line, message } of result.problems)
        expect([line > 0, message]).toEqual([true, expect.not.stringMatching(/undefined|SyntaxError/)]);
    }),
    { seed: 2, numRuns: 2000 },
  );
});
