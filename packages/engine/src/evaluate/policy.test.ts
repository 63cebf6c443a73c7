import { expect, test } from "vitest";
import { breaches, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW } from "../../../../test/support/rules.ts";
import { loadRuleset } from "../../../schema/src/index.ts";

const printing = { "a.py": "print(1)", "gen/b.py": "print(1)" };

test("exclude and except take files away from a rule", async () => {
  expect(await breaches(noPrint, printing, { version: 2, exclude: ["gen/*"] })).toEqual(["a.py:1 print-call"]);
  expect(await breaches({ ...noPrint, except: ["gen/*"] }, printing, { version: 2 })).toEqual(["a.py:1 print-call"]);
});

test("roots give a module more names", async () => {
  const files = { "lib/db.py": "", [VIEW]: "import db" };
  const found = (roots) => breaches({ ...noStore, forbid: ["lib.*"] }, files, { version: 2, roots });
  expect([await found([]), await found(["./lib/"])]).toEqual([[], [`${VIEW}:1 lib.db`]]);
});

test("type-only imports count unless the rule says otherwise", async () => {
  const files = { ...shop, [VIEW]: `from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  ${BAD}` };
  const count = async (typeOnly) => (await breaches({ ...noStore, typeOnly }, files, { version: 2 })).length;
  expect([await count(undefined), await count("check"), await count("ignore")]).toEqual([1, 1, 0]);
});

test("a rule's own fix is what a finding suggests", async () => {
  const { violations } = await sweepOf({ version: 2, rules: [rule(noPrint, { fix: "Use log." })] }, printing);
  expect(violations[0].next).toBe("Use log.");
});

test.each([
  { exclude: ["a"] },
  { roots: ["a"] },
  { check: { ...noStore, except: ["a"] } },
  { check: { ...noStore, typeOnly: "ignore" } },
])("%j needs version 2, and a person", async (fields) => {
  const text = (version) => JSON.stringify(ruleset({ check: noStore, ...fields, version }));
  expect(loadRuleset(text(1)).problems).toMatchObject([{ message: expect.stringMatching(/version\W+2/) }]);
  expect((await verdictOn({ check: noStore }, {}, { ".lehre/ruleset.json": text(2) })).findings).toMatchObject([
    { rule_id: "lehre/control-plane" },
  ]);
});
