import { type BaselineEntry, type Loaded, RULESET_PATH, type Ruleset } from "@lehre/schema";
import { baselineGrowth } from "./baseline.ts";
import type { Renames } from "./renames.ts";
import { rulesetWeakenings } from "./weakening.ts";

/** What governs a project at one time.  */
export interface ControlPlane {
  readonly ruleset: Loaded<Ruleset> | undefined;
  readonly baseline: Loaded<readonly BaselineEntry[]>;
  /** Folders with a ruleset of their own. */
  readonly nestedProjects: readonly string[];
}

/** Every way in which `now` is weaker than `then`, in plain words. With no ruleset then, nothing is. */
export function loosenings(then: ControlPlane, now: ControlPlane, renames: Renames): string[] {
  if (then.ruleset?.status !== "loaded") return [];
  if (now.ruleset === undefined) return ["the ruleset is deleted"];
  const entriesOf = ({ baseline }: ControlPlane): readonly BaselineEntry[] =>
    baseline.status === "loaded" ? baseline.value : [];
  const wereNested = new Set(
    then.nestedProjects.map((folder) => `${folder}/${RULESET_PATH}`).map((path) => renames.get(path) ?? path),
  );
  return [
    ...(now.ruleset.status === "loaded"
      ? rulesetWeakenings(then.ruleset.value, now.ruleset.value)
      : ["the ruleset no longer loads"]),
    ...baselineGrowth(entriesOf(then), entriesOf(now), renames),
    ...now.nestedProjects
      .filter((folder) => !wereNested.has(`${folder}/${RULESET_PATH}`))
      .map((folder) => `a new ruleset in ${folder} takes that folder away from the rules`),
  ];
}
