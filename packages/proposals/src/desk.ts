import type { Tree, WithFile } from "@lehre/engine";
import type { Proposal, Ruleset } from "@lehre/schema";

/** A rule as someone wrote it. Nothing about it is known to be sound. */
export type Draft = Proposal["rule"];

/** All that a decision about a proposal may look at. */
export interface Desk {
  readonly ruleset: Ruleset;
  readonly proposals: readonly Proposal[];
  readonly tree: Tree;
  readonly withFile: WithFile;
  /** A hash that no one can aim at, such as SHA-256. */
  digest(text: string): string;
}
