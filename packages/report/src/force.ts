import type { Validation } from "@lehre/node";

/** The most that a rule does. */
export type Force = "denies" | "fails" | "advises" | "asks";

export function forceOf({ severity, tier }: Pick<Validation["rules"][number], "severity" | "tier">): Force {
  if (tier === "judgement") return "asks";
  if (severity === "advisory") return "advises";
  return tier === "hook" ? "denies" : "fails";
}
