import { rulesetWarnings } from "@lehre/engine";
import { locateFaults, tierOf, type Validation } from "@lehre/schema";
import { diskTree } from "../trees/disk.ts";
import { requireRuleset } from "./documents.ts";
import { rulesetName } from "./loaded.ts";
import type { Location } from "./location.ts";

export async function validate(location: Location): Promise<Validation> {
  const { value: ruleset, text } = requireRuleset(location);
  const faults = await rulesetWarnings(ruleset, diskTree(location.root));
  return {
    ruleset: rulesetName(location),
    version: ruleset.version,
    mode: ruleset.mode,
    units: ruleset.units.map(({ id }) => id),
    rules: ruleset.rules.map(({ id, severity, check }) => ({ id, kind: check.kind, severity, tier: tierOf(check) })),
    warnings: locateFaults(text, faults).sort((a, b) => a.line - b.line || a.column - b.column),
  };
}
