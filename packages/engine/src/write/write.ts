import type { BaselineEntry, Loaded, Ruleset } from "@lehre/schema";
import type { Lock } from "@lehre/scope";
import type { Past, Pasts } from "../compare/snapshot.ts";
import type { Bases } from "../evaluate/changes.ts";
import type { Change } from "../tree/change.ts";
import type { Unswept } from "../tree/overlay.ts";
import type { Tree } from "../tree/tree.ts";

export interface Write {
  readonly changes: readonly Change[];
  readonly ruleset: Loaded<Ruleset>;
  /** Of the lines of work that are open on this branch. */
  readonly locks: readonly Lock[];
  readonly validatedUnits: ReadonlySet<string>;
  readonly before: Tree;
  readonly after: Tree;
  /** The tree at `HEAD`. It stands in for a file that was unevaluable before. */
  readonly committed: Tree;
  /** These are asked only when the verdict depends on them. */
  baseline(): Promise<Loaded<readonly BaselineEntry[]>>;
  loadRuleset(content: Uint8Array): Promise<Loaded<Ruleset>>;
  committedRuleset(): Promise<Loaded<Ruleset> | undefined>;
  committedBaseline(): Promise<Loaded<readonly BaselineEntry[]>>;
  /** `HEAD`, and the commits before its recent renames. */
  readonly pasts?: Pasts;
  /** `HEAD` and the commit at which the branch began, with how the tree before the write differs from each. */
  recent?(): Promise<readonly Past[]>;
  /** The commits that git is merging, rebasing or picking onto `HEAD`. */
  otherSides?(): Promise<readonly Tree[]>;
  /** The commit at which the branch began, and those `otherSides`. */
  readonly bases: Bases<Tree>;
  readonly unswept: Unswept;
}
