import type { Evaluator } from "../checks/kind.ts";
import type { Tally } from "../compare/tally.ts";
import type { Found } from "../evaluate/findings.ts";
import type { ActiveRule, Policy } from "../evaluate/policy.ts";
import type { Edge } from "../graph/edges.ts";

/** Where an edit can add a finding of one graph rule. */
export interface Question {
  readonly rule: ActiveRule;
  readonly evaluator: Extract<Evaluator, { needs: "graph" }>;
  readonly policy: Policy;
  readonly edited: readonly string[];
  /** The edit is one new file, and nothing leads to it. */
  readonly isUnimported: boolean;
  /** False for the edges that an edited file had before. */
  matters(edge: Edge): boolean;
  baseline(): Promise<Tally>;
}

export interface Narrowed {
  /** What is still to be judged, before and after the edit. */
  readonly rule: ActiveRule;
  /** Findings that are known to be new, and that `rule` no longer gives. */
  readonly found?: readonly Found[];
}

export function covering(rule: ActiveRule, files: readonly string[]): ActiveRule {
  const covered = new Set(files);
  return { ...rule, covers: (path) => covered.has(path), starts: [...covered].sort() };
}
