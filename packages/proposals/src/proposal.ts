import type { Vetting } from "@lehre/schema";

// These objects are what `--json` prints. Keys may be added, never renamed.

export interface Review {
  readonly verdict: "approve" | "reject" | "revise";
  readonly reason: string;
  /** A hash of the rule that was reviewed. The review counts for no other. */
  readonly digest: string;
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
