import { rulesetWarnings } from "@lehre/engine/internal";
import {
  type CheckKind,
  locateFaults,
  type Problem,
  type Ruleset,
  type Severity,
  type Tier,
  tierOf,
} from "@lehre/schema";
import { diskTree } from "../trees/disk.ts";
import { requireRuleset } from "./documents.ts";
import { rulesetName } from "./loaded.ts";
import type { Location } from "./location.ts";

export interface Validation {
  readonly ruleset: string;
  readonly version: number;
  readonly mode: Ruleset["mode"];
  readonly units: readonly string[];
  readonly rules: readonly {
    readonly id: string;
    readonly kind: CheckKind;
    readonly severity: Severity;
    readonly tier: Tier;
  }[];
  readonly warnings: readonly Problem[];
}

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
