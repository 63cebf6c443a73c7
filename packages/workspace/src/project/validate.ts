import { patternExampleFaults, policyOf, rulesetWarnings } from "@lehre/engine/internal";
import {
  type CheckKind,
  type Fault,
  locateFaults,
  type Problem,
  type Ruleset,
  type Severity,
  type Tier,
} from "@lehre/schema";
import { diskTree } from "../trees/disk.ts";
import { requireRuleset } from "./documents.ts";
import { type Location, rulesetName } from "./location.ts";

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
  /** The examples of `code-pattern` rules that misbehave. With any, `lehre validate` exits 1. */
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export async function validate(location: Location): Promise<Validation> {
  const { value: ruleset, text } = requireRuleset(location);
  const tree = diskTree(location.root);
  const located = (faults: readonly Fault[]): Problem[] =>
    locateFaults(text, faults).sort((a, b) => a.line - b.line || a.column - b.column);
  return {
    ruleset: rulesetName(location),
    version: ruleset.version,
    mode: ruleset.mode,
    units: ruleset.units.map(({ id }) => id),
    rules: policyOf(ruleset, tree.languages).rules.map(({ id, kind, severity, tier }) => ({
      id,
      kind,
      severity,
      tier,
    })),
    errors: located(await patternExampleFaults(ruleset, tree)),
    warnings: located(await rulesetWarnings(ruleset, tree)),
  };
}
