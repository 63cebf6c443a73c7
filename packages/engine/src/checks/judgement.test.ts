import { expect, test } from "vitest";
import { sweepOf } from "../../../../test/support/memory.ts";
import { rule, WHY } from "../../../../test/support/rules.ts";

test("it is listed with its files, and fails no sweep at any severity", async () => {
  const rules = [rule({ kind: "judgement", paths: ["web/*"], asks: "Is it thin?" }, { severity: "advisory" })];
  const report = await sweepOf({ rules }, { "web/a.py": "(", "b.py": "" }, { severity: "advisory" });
  expect(report.passed).toBe(true);
  expect(report.needs_judgement_pass).toEqual([
    { rule_id: "the-rule", asks: "Is it thin?", rationale: WHY, paths: ["web/*"], matching_files: ["web/a.py"] },
  ]);
});
