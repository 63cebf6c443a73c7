import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeFacts, encodeFacts } from "./stored-facts.ts";

const odd = fc.constantFrom("", "a b", "a,b", "?a", "a\tb", "a\0b", "\ud800", "a\u2028b");
const word = fc.oneof({ weight: 25, arbitrary: fc.constantFrom("a", "a.b", ".", "./é?raw", "@a/b", "\\") }, odd);
const span = fc.record({ line: fc.nat(), column: fc.nat(), endLine: fc.nat(), endColumn: fc.nat() });
const name = fc.oneof(
  { weight: 30, arbitrary: fc.record({ module: word, member: word }, { requiredKeys: ["module"] }) },
  fc.constant({ module: ".a", fromSelf: true }),
);
const facts = fc.record({
  status: fc.constant("read"),
  imports: fc.array(
    fc.record({ span, names: fc.array(name, { minLength: 1, maxLength: 3 }), typeOnly: fc.boolean() }),
    { maxLength: 4 },
  ),
  constructs: fc.array(fc.record({ span, name: fc.constant("print-call") }), { maxLength: 1 }),
  suppressions: fc.array(fc.record({ span, reason: odd }), { maxLength: 1 }),
});

test("facts come back from the cache's bytes as they went in", () => {
  const forms = { outline: 0, json: 0 };
  fc.assert(
    fc.property(facts, (given) => {
      const text = Buffer.from(encodeFacts(given)).toString();
      const { status, imports, constructs, suppressions, outline } = decodeFacts(text);
      expect(text).not.toContain("\0");
      expect({ status, imports, constructs, suppressions }).toEqual(given);
      forms[outline === undefined ? "json" : "outline"]++;
    }),
    { seed: 4, numRuns: 2000 },
  );
  expect(Math.min(forms.outline, forms.json)).toBeGreaterThan(300);
});
