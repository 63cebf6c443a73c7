import type { ProbeReport } from "./probe-results.ts";
import type { SweepReport } from "./results.ts";

// These objects are what `--json` prints. Keys may be added, never renamed.

export interface Review {
  readonly verdict: "approve" | "reject" | "revise";
  readonly reason: string;
  /** A hash of the rule that was reviewed. The review counts for no other. */
  readonly digest: string;
}

/** What the engine makes of a proposed rule. */
export interface Vetting {
  /** Why it cannot be a rule. Empty if it can. */
  readonly reasons: readonly string[];
  /** Each keeps a rule out of `--all` and `--auto`. */
  readonly flags: readonly ("already_broken" | "not_evaluated")[];
  /** What `lehre validate` would warn of. */
  readonly warnings: readonly string[];
  /** The first few places behind the flags, and how many there are. */
  readonly findings: readonly { readonly path: string | null; readonly line: number | null; readonly detail: string }[];
  readonly finding_count: number;
}

export interface Proposal extends Vetting {
  readonly id: string;
  readonly status: "proposed" | "approved" | "rejected";
  readonly rejected_by: "engine" | "critic" | "person" | null;
  readonly origin: "mined" | "submitted";
  readonly review: Review | null;
  /** As it was given, and as it would enter the ruleset. */
  readonly rule: Readonly<Record<string, unknown>>;
}

/** The proposals that a command was about, as they stand after it. */
export interface ProposalReport {
  readonly passed: boolean;
  readonly proposals: readonly Proposal[];
}

export interface Approval {
  /** False if a rule that was asked for by name was not approved. */
  readonly passed: boolean;
  readonly approved: readonly string[];
  readonly left_out: readonly { readonly id: string; readonly reason: string }[];
  /** Findings of the approved rules: those recorded in the baseline, and those that a sweep will show. */
  readonly baselined: number;
  readonly open_findings: number;
  readonly notes: readonly string[];
}

export interface RunReport {
  readonly passed: boolean;
  readonly proposals: readonly Proposal[];
  /** A role that gave no usable answer, and why. */
  readonly agent_errors: readonly string[];
  readonly approval: Approval;
  readonly sweep: SweepReport;
  /** Null unless an app was named and its model has an approved rule. */
  readonly probe: ProbeReport | null;
}

export interface ExampleResult {
  readonly rule_id: string;
  readonly expected: "violates" | "passes";
  readonly path: string;
  /** Null if it did as expected. */
  readonly failure: string | null;
}

export interface TestReport {
  readonly passed: boolean;
  readonly examples: readonly ExampleResult[];
  readonly rules_without_examples: readonly string[];
}
