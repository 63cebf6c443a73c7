import type { BaselineEntry, Loaded, Ruleset } from "@lehre/schema";
import type { Tree } from "../tree/tree.ts";
import type { Renames } from "./renames.ts";

/** A project at one time, with what governs it. */
export interface Snapshot {
  readonly tree: Tree;
  readonly ruleset: Loaded<Ruleset> | undefined;
  readonly baseline: Loaded<readonly BaselineEntry[]>;
  /** Folders with a ruleset of their own. */
  readonly nestedProjects: readonly string[];
}

/** An earlier tree, and how the present one differs from it. */
export interface Past {
  readonly tree: Tree;
  readonly renames: Renames;
  /** Every file that differs in any way. One that has moved is there by both its names. */
  readonly touched: readonly string[];
}

/** The trees from before recent renames, newest first. They are dear, so they are asked for one by one. */
export type Pasts = () => AsyncIterable<Past>;

export function entriesOf({ baseline }: Pick<Snapshot, "baseline">): readonly BaselineEntry[] {
  return baseline.status === "loaded" ? baseline.value : [];
}
