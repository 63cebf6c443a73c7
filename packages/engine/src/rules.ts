import { type Matcher, pathMatcher, type Rule, type Ruleset } from "@lehre/schema";
import type { Evaluator } from "./checks/kind.ts";
import { evaluatorFor } from "./checks/table.ts";

/** A rule with its patterns compiled. */
export interface ActiveRule extends Pick<Rule, "id" | "severity" | "rationale"> {
  readonly paths: readonly string[];
  readonly covers: Matcher;
  readonly evaluator: Evaluator;
}

/** `.lehre/` answers to the control plane alone, so that no rule can lock the ruleset against repair. */
export function isGoverned(path: string): boolean {
  return !path.startsWith(".lehre/");
}

export function activeRules({ rules }: Ruleset): ActiveRule[] {
  return rules.map(({ id, severity, rationale, check }) => {
    const evaluator = evaluatorFor(check.kind, check);
    const { reads } = evaluator;
    const matches = pathMatcher(check.paths);
    const covers = (path: string): boolean => (reads?.(path) ?? true) && matches(path) && isGoverned(path);
    return { id, severity, rationale, paths: check.paths, covers, evaluator };
  });
}

export function readsContent({ evaluator }: ActiveRule): boolean {
  return evaluator.needs === "facts" || evaluator.needs === "imports";
}

export function isBlocking({ severity }: Pick<Rule, "severity">): boolean {
  return severity === "blocking";
}
