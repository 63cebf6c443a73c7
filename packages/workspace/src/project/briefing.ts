import { type Briefing, briefingOf, policyOf } from "@lehre/engine/internal";
import { currentBranch } from "../git/branch.ts";
import { LANGUAGES } from "../languages.ts";
import { openLines } from "../scope/folder.ts";
import { requireRuleset } from "./documents.ts";
import type { Location } from "./location.ts";
import { validatedUnits } from "./markers.ts";

export async function briefing(location: Location): Promise<Briefing> {
  const { root } = location;
  const { value: ruleset } = requireRuleset(location);
  const here = await currentBranch(root);
  const lines = (await openLines(root)).filter(({ locks, branch }) => locks || !branch || !here || branch === here);
  return { root, ...briefingOf(policyOf(ruleset, LANGUAGES), validatedUnits(root, ruleset.units), lines) };
}
