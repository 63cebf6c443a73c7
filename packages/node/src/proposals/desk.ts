import { testExamples } from "@lehre/engine";
import type { Approval, Proposal, ProposalReport, RunReport, TestReport } from "@lehre/schema";
import { requireRuleset } from "../project/documents.ts";
import type { Location } from "../project/location.ts";
import { withDiskTree } from "../trees/disk.ts";
import { type ApproveOptions, approve } from "./approve.ts";
import { inOffice, readProposals, withFileOn } from "./office.ts";
import { type ProposeOptions, propose, type ReviewOptions, reject, reviewProposal } from "./propose.ts";
import { type RunOptions, run } from "./run.ts";

/** The way from a proposed rule into the ruleset. */
export interface RuleDesk {
  /** Vets the rules given, or mines the tree for some, and stores them as proposals. */
  propose(options?: ProposeOptions): Promise<ProposalReport>;
  proposals(): Promise<{ readonly proposals: readonly Proposal[] }>;
  review(id: string, critique: ReviewOptions): Promise<ProposalReport>;
  /** Vets once more, and adds to the ruleset. */
  approve(options: ApproveOptions): Promise<Approval>;
  reject(ids: readonly string[], reason?: string): Promise<ProposalReport>;
  /** Proposes, reviews, approves and sweeps. */
  run(options?: RunOptions): Promise<RunReport>;
  /** Runs the rules' own examples. */
  test(): Promise<TestReport>;
}

export function ruleDesk(location: Location): RuleDesk {
  const { root } = location;
  return {
    propose: async (options = {}) => inOffice(location, options.app, (office) => propose(office, options)),
    proposals: async () => ({ proposals: readProposals(root) }),
    review: async (id, critique) => inOffice(location, critique.app, (office) => reviewProposal(office, id, critique)),
    approve: async (options) => inOffice(location, options.app, (office) => approve(office, options)),
    reject: async (ids, reason) => inOffice(location, undefined, async (office) => reject(office, ids, reason)),
    run: (options = {}) => run(location, options),
    test: () => withDiskTree(root, {}, (tree) => testExamples(requireRuleset(location).value, withFileOn(root, tree))),
  };
}
