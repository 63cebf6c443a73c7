import { type ActiveRule, activeRule, isBlocking, type Policy } from "../evaluate/policy.ts";

export const SEAM_RATIONALE =
  "A unit that reaches past its dependencies cannot be understood, tested or replaced on its own.";

/** The units' seams as a rule, so that the one evaluator judges them. */
export function seamRules({ ruleset: { units, version }, rules, languages, governs }: Policy): ActiveRule[] {
  // A blocking rule of that kind speaks for itself, with its own exceptions.
  if (rules.some((rule) => rule.kind === "unit-boundaries" && isBlocking(rule))) return [];
  // Version 1 knows only modules with dotted names.
  const known = languages.filter(({ hasRoots }) => hasRoots || version > 1);
  const check: ActiveRule["check"] = {
    kind: "unit-boundaries",
    except: [],
    typeOnly: "check",
    deferred: "check",
    ignore: [],
  };
  const rule = { id: "lehre/seam", severity: "blocking", rationale: SEAM_RATIONALE, check } as const;
  return [activeRule(rule, { version, units, languages: known }, governs)];
}
