import type { BaselineEntry, Loaded, Ruleset } from "@lehre/schema";
import type { Tree } from "./tree.ts";

/** A project at one time, with what governs it. */
export interface Snapshot {
  readonly tree: Tree;
  readonly ruleset: Loaded<Ruleset> | undefined;
  readonly baseline: Loaded<readonly BaselineEntry[]>;
  /** Folders with a ruleset of their own. */
  readonly nestedProjects: readonly string[];
}
