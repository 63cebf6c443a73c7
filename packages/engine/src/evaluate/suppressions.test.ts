import { expect, test } from "vitest";
import { breaches, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW } from "../../../../test/support/rules.ts";

const ALLOW = "# lehre: allow the-rule -- until spring";
const v2 = { version: 2, check: noPrint };

test.each([
  ["above", `${ALLOW}\nprint(1)\nprint(2)`, [3]],
  ["beside", `print(1)  ${ALLOW}\nprint(2)`, [2]],
  ["after another tool's comment", `print(1)  # noqa ${ALLOW}`, []],
  ["inside a statement", `f(\n  print(1),\n  2,  ${ALLOW}\n)`, []],
  ["above more comments", `${ALLOW}\n# more\nf(\n  print(1))`, []],
  ["above a header, not its body", `${ALLOW}\nif print(1):\n  print(2)`, [3]],
  ["above a decorator", `${ALLOW}\n@cache\ndef f(a=print(1)): pass`, []],
  ["in a string", `s = "${ALLOW}"\nprint(1)`, [2]],
])("a suppression %s", async (_name, text, lines) => {
  expect(await breaches(noPrint, { "a.py": text }, v2)).toEqual(lines.map((line) => `a.py:${line} print-call`));
});

test.each([
  [2, "# lehre: allow the-rule\nprint(1)", /no reason/, false],
  [2, "# lehre: allow the-rul -- x\nprint(1)", /no rule the-rul.*the-rule/, false],
  [1, `${ALLOW}\nprint(1)`, /"version": 2/, false],
  [2, `${ALLOW}\nx = 1`, /unused/, true],
])("under version %d, %j is reported", async (version, text, cause, passed) => {
  const report = await sweepOf({ ...v2, version }, { "a.py": text });
  expect(report).toMatchObject({ passed, suppression_problems: [{ line: 1, detail: expect.stringMatching(cause) }] });
});

const old = `${ALLOW}\n${BAD}`;
test.each([
  ["add one", "", old, false],
  ["add one to an old violation", BAD, old, false],
  ["add an unused one", "", `${ALLOW}\nx = 1`, false],
  ["give one its missing reason", `# lehre: allow the-rule\n${BAD}`, old, false],
  ["point one at another module", old, `${ALLOW}\nimport src.store.other`, false],
  ["trade one for another", old, `# lehre: allow the-rule -- my own reason\n${BAD}`, false],
  ["remove one and keep the import", old, BAD, false],
  ["move one with its statement", old, `x = 1\n${old}`, true],
  ["remove both", old, "", true],
])("may a write %s?", async (_name, before, after, allowed) => {
  const verdict = await verdictOn({ version: 2, check: noStore }, { ...shop, [VIEW]: before }, { [VIEW]: after });
  expect(verdict.allowed).toBe(allowed);
});

test("an agent may suppress an advisory rule", async () => {
  const rules = [rule(noPrint, { severity: "advisory" })];
  expect(await verdictOn({ version: 2, rules }, {}, { "a.py": `print(1) ${ALLOW}` })).toEqual({
    allowed: true,
    findings: [],
  });
});

test("raising the version is refused where it would put a comment in force", async () => {
  const raises = async (text) =>
    (await verdictOn({ check: noPrint }, { "a.py": text }, { ".lehre/ruleset.json": JSON.stringify(ruleset(v2)) }))
      .allowed;
  expect([await raises("print(1)"), await raises(`print(1) ${ALLOW}`)]).toEqual([true, false]);
});
