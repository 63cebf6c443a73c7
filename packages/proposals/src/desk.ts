import type { Tree, WithFile } from "@lehre/engine";
import type { Proposal, Ruleset, Vetting } from "@lehre/schema";

/** A rule as someone wrote it. Nothing about it is known to be sound. */
export type Draft = Proposal["rule"];

/** Rules on a running app, which this package knows nothing of. */
export interface Runtime {
  vet(draft: Draft): Promise<Vetting>;
  /** What an agent needs to know to write one. Undefined if no app is at hand. */
  modelText(): Promise<string | undefined>;
}

/** A rule of the ruleset has its kind inside its check. */
export function isRuntimeRule({ kind, check }: Draft): boolean {
  return kind === "state" || kind === "response" || (kind !== undefined && typeof check === "string");
}

/** All that a decision about a proposal may look at. */
export interface Desk {
  readonly ruleset: Ruleset;
  readonly proposals: readonly Proposal[];
  readonly tree: Tree;
  readonly withFile: WithFile;
  readonly runtime: Runtime;
  /** A hash that no one can aim at, such as SHA-256. */
  digest(text: string): string;
}
