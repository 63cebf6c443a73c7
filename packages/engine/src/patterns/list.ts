import { type FieldPath, literalPrefix, type Matcher, type PatternContext, replaceBraces } from "@lehre/schema";
import type { LoadedGraph } from "../graph/load.ts";
import type { GraphSettings } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";

/** A file, with the names by which code can import it. */
export interface Target {
  readonly path: string;
  readonly names: readonly string[];
}

/** How the patterns of a list pick files. */
export interface Selector {
  /** With at least the names that these patterns could match. */
  targets(tree: Tree, patterns: readonly string[], owner: Owner): Promise<readonly Target[]>;
  matcher(pattern: string): (target: Target) => boolean;
}

/** The rule, unit or ruleset that a list is in. */
export interface Owner {
  readonly settings: GraphSettings;
  readonly covers: Matcher;
}

/** What `lehre validate` looks at. */
export interface WarningContext extends Owner {
  readonly tree: Tree;
  /** Those that the ruleset governs. */
  readonly files: readonly string[];
  /** Of the rule, if it has them. */
  readonly paths?: readonly string[];
  /** False in a new project, where what a pattern names is still to be written. */
  readonly isBuilt: boolean;
  /** The imports that the rule looks at, before any is ignored. */
  graph(): Promise<LoadedGraph>;
}

/** Patterns in a ruleset that stand for files or modules of the tree. */
export interface PatternList {
  readonly field: FieldPath;
  readonly patterns: readonly string[];
  /** How to follow its files when they move. Without one, to move them out of its reach is no weakening. */
  readonly selector?: Selector;
  /** To match more is to demand less. */
  readonly exempts?: boolean;
  /** Path patterns of the lists that it shares the files with, as a layer does with the other layers. */
  readonly rivals?: readonly string[];
  /** What is wrong with one of the patterns, as the rest of a sentence that starts with it. */
  warning?(pattern: string, context: WarningContext): Promise<string | undefined> | string | undefined;
}

/** For a module of the tree, a pattern means the same in every version. */
export const OF_THE_TREE: PatternContext = { version: 1 };

/** The part of a pattern before its first wildcard or capture. */
export function plainStart(pattern: string): string {
  return literalPrefix(replaceBraces(pattern, () => "*"));
}

/** The warning for a word of version 3. */
export function needsVersion({ version }: PatternContext): string | undefined {
  return version < 3 ? 'matches nothing without "version": 3' : undefined;
}
