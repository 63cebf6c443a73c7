import { type Explanation, type Ruleset, tierOf } from "@lehre/schema";
import { unitOwner, unitState } from "@lehre/units";
import { policyOf, readsContent } from "./policy.ts";

/** What governs a file, which need not exist yet. */
export function explain(
  ruleset: Ruleset,
  validated: ReadonlySet<string>,
  path: string,
  isUnswept: boolean,
): Explanation {
  const { rules, governs } = policyOf(ruleset);
  if (!governs(path)) {
    const exempt = path.startsWith(".lehre/")
      ? "rules do not cover .lehre, where an agent may only tighten the ruleset"
      : "the ruleset excludes it";
    return { path, exempt, unit: null, rules: [] };
  }
  const unit = unitOwner(ruleset.units)(path);
  return {
    path,
    exempt: isUnswept ? "no sweep sees it, so only path rules and the build order apply" : null,
    unit: unit
      ? {
          ...unitState(unit, ruleset.units, validated),
          depends_on: unit.depends_on,
          owns: unit.owns ?? null,
          must_not_know: unit.must_not_know,
          reason: unit.reason ?? null,
        }
      : null,
    rules: ruleset.rules.flatMap(({ id, severity, rationale, fix = null, check }, index) => {
      const rule = rules[index];
      const tier = tierOf(check);
      const mayBeHop = rule && "indirect" in check && check.indirect && rule.evaluator.reads?.(path);
      if (!rule || !(rule.covers(path) || mayBeHop) || (isUnswept && (tier !== "hook" || readsContent(rule))))
        return [];
      return {
        id,
        severity,
        tier,
        rule: rule.evaluator.demand + (rule.covers(path) ? "" : " (also by way of this file)"),
        rationale,
        fix,
      };
    }),
  };
}
