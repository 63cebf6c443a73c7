import fc from "fast-check";
import { expect, test } from "vitest";
import * as any from "../../../../test/support/arbitraries.ts";
import { afterWrites, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import { ruleset } from "../../../../test/support/rules.ts";

test.each([
  ["file", any.check],
  ["graph", any.graphCheck],
])(
  "%s rules deny a write exactly when a sweep after it shows a blocking finding that one before does not",
  async (_name, checks) => {
    const seen = { denied: 0, allowed: 0, elsewhere: 0 };
    await fc.assert(
      fc.asyncProperty(any.rulesOf(checks), any.tree, any.writes, async (rules, files, writes) => {
        const fields = { version: 2, rules };
        const { allowed, findings } = await verdictOn(fields, files, writes);
        const isNew = any.showsMore(await sweepOf(fields, afterWrites(files, writes)), await sweepOf(fields, files));
        seen[allowed ? "allowed" : "denied"]++;
        if (findings.some(({ path }) => !(path in writes))) seen.elsewhere++;
        expect(allowed).toBe(!isNew);
      }),
      { seed: 5, numRuns: 4000 },
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
  },
);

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
    { seed: 6, numRuns: 4000 },
  );
  expect(tried).toBeGreaterThan(100);
});
