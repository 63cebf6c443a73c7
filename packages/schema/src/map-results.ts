import type { CheckKind } from "./checks.ts";
import type { UnitState } from "./project-results.ts";
import type { Proposal } from "./proposal-results.ts";
import type { Finding } from "./results.ts";
import type { Ruleset, Severity } from "./ruleset.ts";
import type { LineStatus } from "./scope-results.ts";
import type { Tier } from "./tiers.ts";

// These objects are what `--json` prints. Keys may be added, never renamed.

/** The import graph with its findings. A file is named by its place in `files`. */
export interface MapGraph {
  readonly files: readonly string[];
  readonly imports: readonly (readonly [from: number, to: number, line: number])[];
  /** The units, and the layers of each `layers` rule, highest first. */
  readonly groupings: readonly {
    readonly kind: "units" | "layers";
    readonly name: string;
    readonly groups: readonly { readonly name: string; readonly files: readonly number[] }[];
  }[];
  readonly findings: readonly (Pick<Finding, "rule_id" | "severity" | "path" | "line" | "detail" | "chain"> & {
    readonly baselined: boolean;
  })[];
}

export interface ArchitectureMap {
  readonly name: string;
  readonly mode: Ruleset["mode"];
  readonly intent: string | null;
  readonly graph: MapGraph;
  readonly rules: readonly {
    readonly id: string;
    readonly kind: CheckKind;
    readonly severity: Severity;
    readonly tier: Tier;
    readonly rule: string;
    readonly rationale: string;
    /** It has no file to judge. A ban on paths never is. */
    readonly idle: boolean;
  }[];
  readonly units: readonly UnitState[];
  /** What is waiting, open or saved. */
  readonly proposals: readonly Proposal[];
  readonly lines: readonly LineStatus[];
  readonly counterexamples: readonly {
    readonly id: string;
    readonly rule: string;
    readonly text: string;
    readonly steps: number;
  }[];
  /** What could not be read or run, and so is missing from the rest. */
  readonly not_evaluated: readonly string[];
}
