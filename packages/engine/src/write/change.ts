import type { BaselineEntry, Loaded, Ruleset } from "@lehre/schema";
import type { Lock } from "@lehre/scope";
import type { Pasts } from "../compare/snapshot.ts";
import type { Glance, Tree } from "../tree/tree.ts";

/** What a write does to one file. `unknown` is an edit whose result cannot be rebuilt. */
export type Change = { readonly path: string; readonly existed: boolean } & (
  | { readonly kind: "write"; readonly content: Uint8Array }
  | { readonly kind: "delete" }
  | { readonly kind: "unknown"; readonly because: string }
);

export interface Write {
  readonly changes: readonly Change[];
  readonly ruleset: Loaded<Ruleset>;
  /** Of the lines of work that are open on this branch. */
  readonly locks: readonly Lock[];
  readonly validatedUnits: ReadonlySet<string>;
  readonly before: Tree;
  readonly after: Tree;
  readonly committed: Tree;
  /** At the disk, which must be `before`. With it, most new imports pass without a listing. */
  readonly glance?: Glance;
  /** These are asked only when the verdict depends on them. */
  baseline(): Promise<Loaded<readonly BaselineEntry[]>>;
  loadRuleset(content: Uint8Array): Promise<Loaded<Ruleset>>;
  committedRuleset(): Promise<Loaded<Ruleset> | undefined>;
  committedBaseline(): Promise<Loaded<readonly BaselineEntry[]>>;
  /** `HEAD`, and the commits before its recent renames. */
  readonly pasts?: Pasts;
  /** The commits that git is merging, rebasing or picking onto `HEAD`. */
  otherSides?(): Promise<readonly Tree[]>;
  /** Those of the paths that a sweep would not see, such as git-ignored ones. */
  unswept(paths: readonly string[]): Promise<ReadonlySet<string>>;
}

export interface Transition {
  readonly before: Tree;
  readonly after: Tree;
  /** What stands in for a file that was unevaluable before: the tree at `HEAD`. */
  readonly committed: Tree;
  readonly otherSides?: Write["otherSides"];
  readonly glance?: Glance;
  /** The files that differ. */
  readonly changed: readonly string[];
  /** Those of them that exist on one side only. */
  readonly createdOrDeleted: readonly string[];
}
