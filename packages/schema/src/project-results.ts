import type { CheckKind } from "./checks.ts";
import type { Problem } from "./document/problem.ts";
import type { Finding, Hop } from "./results.ts";
import type { Ruleset, Severity } from "./ruleset.ts";
import type { LineStatus } from "./scope-results.ts";
import type { Tier } from "./tiers.ts";

// These objects are what `--json` prints. Keys may be added, never renamed.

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

export interface UnitState {
  readonly id: string;
  readonly validated: boolean;
  /** Its direct and indirect dependencies that are not validated. */
  readonly blocked_by: readonly string[];
  readonly state: "validated" | "blocked" | "ready";
}

export interface UnitCheck {
  readonly unit: string;
  readonly passed: boolean;
  /** What stands in the way apart from findings: no files, an open dependency, something not evaluated. */
  readonly obstacles: readonly string[];
  readonly findings: readonly Finding[];
  /** What no machine can check, for a reader. */
  readonly questions: readonly string[];
}

export interface Status {
  readonly mode: Ruleset["mode"];
  readonly rules: number;
  readonly units: readonly UnitState[];
  /** The open lines of work. */
  readonly lines: readonly LineStatus[];
  /** Present when validated units were required. */
  readonly required?: { readonly passed: boolean; readonly checks: readonly UnitCheck[] };
}

export interface BaselineUpdate {
  /** False if something blocking could not be recorded, so that a sweep still fails. */
  readonly passed: boolean;
  /** The findings that the baseline hides now, as a sweep counts them. */
  readonly findings: number;
  /** Counts of entries: in the baseline now, new to it, dropped from it, and under a new name. */
  readonly total: number;
  readonly added: number;
  readonly removed: number;
  readonly moved: number;
  /** What was not evaluated, and so cannot be recorded. Its old entries are kept. */
  readonly not_recorded: readonly string[];
}

export interface Explanation {
  readonly path: string;
  /** Why lehre leaves the file alone, wholly or in part. */
  readonly exempt: string | null;
  readonly unit:
    | (UnitState & {
        readonly depends_on: readonly string[];
        readonly owns: string | null;
        readonly must_not_know: readonly string[];
        readonly reason: string | null;
      })
    | null;
  readonly rules: readonly {
    readonly id: string;
    readonly severity: Severity;
    readonly tier: Tier;
    readonly rule: string;
    readonly rationale: string;
    readonly fix: string | null;
  }[];
}

export interface ImportGraph {
  readonly nodes: readonly { readonly id: string; readonly files: number }[];
  /** `imports` counts pairs of files. */
  readonly edges: readonly { readonly from: string; readonly to: string; readonly imports: number }[];
  /** Files whose imports could not be read, and so are missing from it. */
  readonly unevaluated: readonly string[];
}

export interface Route {
  /** The shortest, or null if there is none. */
  readonly chain: readonly Hop[] | null;
  /** Files on the way whose imports could not be read. */
  readonly unevaluated: readonly string[];
}

export interface Migration {
  /** Everything was carried over. */
  readonly passed: boolean;
  readonly source: string;
  /** Ids of rules: new to the ruleset, and in it already. */
  readonly added: readonly string[];
  readonly present: readonly string[];
  readonly not_carried: readonly string[];
  readonly notes: readonly string[];
}
