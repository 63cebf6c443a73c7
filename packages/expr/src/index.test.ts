import fc from "fast-check";
import { expect, test } from "vitest";
import { expression, VALUES } from "../../../test/support/expressions.mjs";
import { compileCheck } from "./index.ts";

const names = new Map(Object.keys(VALUES).map((name) => [name, null]));
const outcome = (source, values = VALUES) => {
  const check = compileCheck(source, names);
  return "refused" in check ? `${check.column}: ${check.refused}` : Object.values(check.run(values))[0];
};

test.each([
  "-7 // 2 == -4 and -7 % 3 == 2 and 7 % -3 == -2 and -7.5 // 2 == -4",
  "1 < 2 < 3 and not 3 > 2 > 2 and not 1 > 2 > 1 / 0",
  "round(2.5) == 2 and round(3.5) == 4 and round(2.675, 2) == 2.67 and round(25, -1) == 20",
  "9007199254740993 + 0 != 9007199254740992.0 and True + True == 2",
  "sum([0.1] * 10) == 1 and sum(([1], [2]), []) == [1, 2]",
  "[1] != (1,) and [1, [2]] == [1.0, [2]] and (1, 2) < (1, 3)",
  "not e and not [] and not '' and (0 or'a') == 'a'",
  "d.xs[-1] == 2 and 'n' in d and 'b' in 'abc' and d.none is None",
  "len(d.s) == 2 and d.s[1] > '\\uffff'",
  "any(1 / x for x in (1, 0)) and [x for x in d.xs if x > 1] == [3, 2]",
  "'%05.1f %s %r' % (0.25, 1e16, 'a') == \"000.2 1e+16 'a'\"",
  "(1 +  # one more\n 1) == 2\n",
])("%j holds", (source) => expect(outcome(source)).toBe(true));

test.each([
  ["d.nope", /no key "nope"/],
  ["d.constructor", /no key/],
  ["d['__proto__']", /no key/],
  ["xs.length", /no key/],
  ["xs[4]", /no index 4/],
  ["1 % 0.0", /by zero/],
  ["min([])", /of nothing/],
  ["d.none < 1", /None and int have no order/],
  ["[x for x in d]", /list or a tuple/],
  ["'a' * 10001", /10,000 elements/],
  ["'%99999999d' % 1", /10,000 elements/],
  ["[[y for y in [0] * 400] for x in [0] * 400]", /100,000 units/],
  ["[[[0] * 999] * 999] * 999 == [[[0] * 999] * 999] * 999", /100,000 units/],
])("%j is an error", (source, cause) => expect(outcome(source)).toMatch(cause));

test.each([
  ["open('x')", /^1: only sum/],
  ["d.s.upper()", /^5: only sum/],
  ["d.__class__", /^3: .*underscore/],
  ["d.ｎ + _x", /^7: .*underscore/],
  ["(lambda: 1)", /^2: a lambda/],
  ["xs[1:]", /^5: a slice/],
  ["2 ** 8", /^3: the power/],
  ["1 if d else 0", /^3: a conditional/],
  ["f'{1}'", /^1: an f-string/],
  ["{1}", /^1: a dict or set/],
  ["1 | 2", /^3: a bitwise/],
  ["max(xs, key=1)", /^12: .*keyword argument/],
  ["(y := 1)", /^4: an assignment/],
  ["d is True", /^6: `is`/],
  ["[x for x in xs for y in xs]", /^16: a `for`/],
  ["[x for x, y in xs]", /^8: .*one variable/],
  ["1j", /^1: .*number/],
  ["[x for x in xs] + [x]", /^20: unknown name x/],
  [`${"-".repeat(50)}1`, /nested at most 50/],
  ["(".repeat(500), /ends too early/],
  ["1".repeat(501), /at most 500/],
])("%j is refused", (source, refusal) => expect(outcome(source)).toMatch(refusal));

test("fields are checked before there is a value, through loops too", () => {
  const orders = new Map([["order", { items: { fields: new Map([["paid", null]]) } }]]);
  expect(
    ["sum(o.paid for o in order)", "sum(o.owed for o in order)", "order.paid"].map(
      (source) => compileCheck(source, orders).column,
    ),
  ).toEqual([undefined, 7, 7]);
});

test("a value that is nested without end is an error, not a crash", () => {
  expect(outcome("d", { d: JSON.parse("[".repeat(50_000) + "]".repeat(50_000)) })).toMatch(/nested more than/);
});

test("a mutated expression gives a result or a refusal with a column inside it", () => {
  const noise = fc.constantFrom(
    "",
    ...`()[]{}'"\\\n#,.:*-=_%0e\0é`,
    " for ",
    " if ",
    " not ",
    "'''",
    "\\N{",
    "1e999",
    "\ud800",
  );
  const seen = { refused: 0, run: 0 };
  fc.assert(
    fc.property(
      expression,
      fc.array(fc.tuple(fc.nat(), fc.nat(2), noise), { minLength: 1, maxLength: 3 }),
      (sound, edits) => {
        const source = edits.reduce(
          (text, [at, cut, put]) =>
            text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
          sound,
        );
        const check = compileCheck(source, names);
        seen["refused" in check ? "refused" : "run"]++;
        if ("refused" in check) expect(check.column).toBeLessThanOrEqual(source.length + 1);
        else expect(Object.keys(check.run(VALUES))).toEqual([expect.stringMatching(/holds|error/)]);
      },
    ),
    { seed: 11, numRuns: 10_000 },
  );
  expect(Math.min(seen.refused, seen.run)).toBeGreaterThan(500);
});
