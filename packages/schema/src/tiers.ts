import type { Check, CheckKind } from "./checks.ts";

/** Who decides a rule: the hook and a sweep, only a sweep, or a reader. */
export type Tier = "hook" | "gauge" | "judgement";

const TIERS: Record<CheckKind, Tier> = {
  "forbid-path": "hook",
  "require-location": "hook",
  "python-import": "hook",
  "python-construct": "hook",
  "js-import": "hook",
  layers: "hook",
  independence: "hook",
  "no-cycles": "hook",
  "unit-boundaries": "hook",
  linter: "gauge",
  judgement: "judgement",
};

export function tierOf(check: Check): Tier {
  return TIERS[check.kind];
}
