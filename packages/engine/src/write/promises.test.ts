import fc from "fast-check";
import { expect, test } from "vitest";
import * as any from "../../../../test/support/arbitraries.ts";
import * as features from "../../../../test/support/feature-world.ts";
import { afterWrites, baselineOf, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import * as names from "../../../../test/support/name-world.ts";
import { ruleset } from "../../../../test/support/rules.ts";
import * as scripts from "../../../../test/support/script-world.ts";

const isSource = (path) => /(?<!setup)\.(?:py|ts|js)$/.test(path);

test.each([
  ["rules on Python files", any.check, any],
  ["rules on Python's graph", any.graphCheck, any],
  ["rules on a package in two roots", any.spread.check, any.spread],
  ["rules on TypeScript", scripts.check, scripts],
  ["rules with captures, and those on structure", features.check, features],
  ["rules about code", names.check, names],
])(
  "%s deny a write exactly when a sweep after it shows a blocking finding that one before does not",
  async (_name, checks, world) => {
    const seen = { denied: 0, allowed: 0, elsewhere: 0, withoutSource: 0 };
    await fc.assert(
      fc.asyncProperty(any.rulesOf(checks), world.tree, world.writes, async (rules, files, writes) => {
        const fields = { version: 2, ...world.fields, rules };
        const { allowed, findings } = await verdictOn(fields, files, writes);
        const isNew = any.showsMore(await sweepOf(fields, afterWrites(files, writes)), await sweepOf(fields, files));
        seen[allowed ? "allowed" : "denied"]++;
        if (findings.some(({ path }) => !(path in writes))) seen.elsewhere++;
        if (!allowed && !Object.keys(writes).some(isSource)) seen.withoutSource++;
        expect(allowed).toBe(!isNew);
      }),
      { seed: 5, numRuns: world.runs ?? 3000 },
    );
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(15);
  },
);

test("require-file reminds of exactly the files that a sweep after a write misses and one before does not", async () => {
  const check = { kind: "require-file", paths: ["f/{name}/core.*"], requires: ["f/{name}/index.ts", "kit/*.py"] };
  const fields = { version: 3, check };
  const missing = async (files) => (await sweepOf(fields, files)).violations.map(({ detail }) => detail);
  let reminded = 0;
  await fc.assert(
    fc.asyncProperty(features.tree, features.writes, async (files, writes) => {
      const { allowed, findings } = await verdictOn(fields, files, writes);
      const [before, after] = [await missing(files), await missing(afterWrites(files, writes))];
      expect(findings.map(({ detail }) => detail).sort()).toEqual(
        after.filter((each) => !before.includes(each)).sort(),
      );
      expect(allowed).toBe(true);
      reminded += findings.length;
    }),
    { seed: 5, numRuns: 1000 },
  );
  expect(reminded).toBeGreaterThan(15);
});

test("a baseline's entry that an old import uses up does not excuse a new one", async () => {
  const fields = { version: 2, check: { kind: "layers", layers: [["top/*"], ["low/*"]] } };
  const files = { "top/a.py": "", "low/a.py": "import top.a" };
  const value = await baselineOf(fields, files);
  const writes = { "low/a.py": "import top.a\nfrom top import a" };
  const { findings } = await verdictOn(fields, files, writes, { baseline: async () => ({ status: "loaded", value }) });
  expect(findings.map(({ line }) => line)).toEqual([2]);
});

const edits = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom("paths", "forbid", "allow", "severity", "drop"), fc.boolean(), any.check),
  { minLength: 1, maxLength: 2 },
);

function edited(rules, changes) {
  const next = structuredClone(rules);
  for (const [index, field, grows, donor] of changes) {
    const target = next[index % next.length];
    const list = target?.check[field];
    if (field === "drop") next.splice(index % next.length, 1);
    else if (target && field === "severity") target.severity = grows ? "blocking" : "advisory";
    else if (list && grows && donor.kind === target.check.kind) list.unshift(...donor[field]);
    else list?.pop();
  }
  return next;
}

test("no ruleset edit that the control plane accepts lets a denied write pass", async () => {
  let tried = 0;
  await fc.assert(
    fc.asyncProperty(any.rulesOf(any.check), edits, any.tree, any.writes, async (rules, changes, files, writes) => {
      const next = edited(rules, changes);
      const edit = await verdictOn({ rules }, files, {
        ".lehre/ruleset.json": JSON.stringify(ruleset({ rules: next })),
      });
      if (!edit.allowed || (await verdictOn({ rules }, files, writes)).allowed) return;
      tried++;
      expect((await verdictOn({ rules: next }, files, writes)).allowed).toBe(false);
    }),
    { seed: 6, numRuns: 4500 },
  );
  expect(tried).toBeGreaterThan(100);
});
