import { isPythonPath, isSourcePath, type Ruleset } from "@lehre/schema";
import { unitBoundaries } from "../checks/unit-boundaries.ts";
import type { ActiveRule } from "../evaluate/policy.ts";

export const SEAM_RATIONALE =
  "A unit that reaches past its dependencies cannot be understood, tested or replaced on its own.";

/** The units' seams as a rule, so that the one evaluator judges them. Version 1 knows only Python. */
export function seamRules({ units, version, rules }: Ruleset): ActiveRule[] {
  // A blocking rule of that kind speaks for itself, with its own exceptions.
  if (rules.some(({ check, severity }) => check.kind === "unit-boundaries" && severity === "blocking")) return [];
  const covers = version === 1 ? isPythonPath : isSourcePath;
  return [
    {
      id: "lehre/seam",
      severity: "blocking",
      rationale: SEAM_RATIONALE,
      names: covers,
      covers,
      evaluator: unitBoundaries(undefined, units),
    },
  ];
}
