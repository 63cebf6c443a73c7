import type { Bases, Incoming, Pasts } from "@lehre/engine/internal";
import { branchPoint } from "../git/base.ts";
import { commitsBeforeRenames, type Difference, differenceFrom } from "../git/diff.ts";
import { commitTree } from "./commit.ts";
import type { ListedTree } from "./content.ts";

/** A commit, and how the present differs from it. */
export interface Past extends Difference, Incoming {
  readonly commit: string;
  readonly tree: ListedTree;
}

/** Without a `difference`, `present` must be the working tree. */
export function pastOf(
  root: string,
  commit: string,
  present: ListedTree,
  difference: Difference = differenceFrom(root, commit),
): Past {
  const tree = commitTree(root, commit, {
    twin: { tree: present, differing: difference.changed },
    checkpoint: present.checkpoint,
  });
  return { ...difference, commit, tree };
}

/** Where the branch of the commit `tip` began, and then `others`. */
export function basesOf(
  root: string,
  tip: string,
  present: ListedTree,
  others: readonly Past[],
  staged = false,
): Bases {
  return async () => {
    const commit = branchPoint(root, tip);
    return commit ? [pastOf(root, commit, present, differenceFrom(root, commit, staged)), ...others] : [];
  };
}

// A pattern is mended soon after its files have moved, and each look further back costs a comparison.
const MAX_PASTS = 10;

export function pastsBeforeRenames(root: string, present: ListedTree, staged = false): Pasts {
  return async function* () {
    for (const commit of commitsBeforeRenames(root).slice(0, MAX_PASTS))
      yield pastOf(root, commit, present, differenceFrom(root, commit, staged));
  };
}

/** Those of the paths that differ from each of the pasts too. */
export function differingFromAll(paths: Iterable<string>, pasts: readonly Past[]): string[] {
  const touchedSets = pasts.map(({ touched }) => new Set(touched));
  return [...paths].filter((path) => touchedSets.every((touched) => touched.has(path)));
}
