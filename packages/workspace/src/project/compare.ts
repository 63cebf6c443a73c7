import { dirname, join } from "node:path";
import type { Comparison, Sweep } from "@lehre/engine/internal";
import { BASELINE_PATH, LehreError, LINES_PATH, RULESET_PATH, type Ruleset, requireLoaded } from "@lehre/schema";
import { realPath, repositoryTop, within } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { mergeBase, stagingBase } from "../git/base.ts";
import { INDEX } from "../git/blobs.ts";
import { changedLines, differenceFrom, unstagedFiles } from "../git/diff.ts";
import { mergeHeads } from "../git/incoming.ts";
import { commitNamed, git, gitLine } from "../git/run.ts";
import { hookWeakenings } from "../install/tampering.ts";
import { trackedWeakenings } from "../install/tracked-tampering.ts";
import { earlierLinterRunner, stagedLinterRunner } from "../linters/copy.ts";
import { linterRunner } from "../linters/run.ts";
import { statusesOf } from "../scope/folder.ts";
import { linesDroppedSince } from "../scope/history.ts";
import { locksHere, openLocks, slugsIn } from "../scope/locks.ts";
import { commitTree } from "../trees/commit.ts";
import type { ListedTree } from "../trees/content.ts";
import { basesOf, differingFromAll, type Past, pastOf, pastsBeforeRenames } from "../trees/past.ts";
import { requireRuleset } from "./documents.ts";
import { type Location, locationAt, pathPrefixOf, realDirectory, rulesetName } from "./location.ts";
import { snapshotOf } from "./snapshot.ts";

export interface CompareOptions {
  /** Report only what is new since `HEAD` left this git ref, and fail on any weakening since then. */
  readonly since?: string;
  /** The same against `HEAD`, judging what is in git's index. */
  readonly staged?: boolean;
  /** Still report a weakening, but do not fail on it. */
  readonly acceptWeakening?: boolean;
}

const NO_RULES: Ruleset = {
  version: 1,
  provenance: "lehre",
  mode: "brownfield",
  exclude: [],
  roots: [],
  aliases: [],
  units: [],
  rules: [],
};

/** The project as it stands on the disk or in the index, with an earlier state to compare it with. */
export async function comparedProject(
  location: Location,
  disk: ListedTree,
  options: CompareOptions & { readonly baseline?: boolean },
): Promise<Sweep> {
  const { root } = location;
  const { since: ref = "HEAD", staged = false, acceptWeakening = false } = options;
  if (staged && options.since !== undefined)
    throw new LehreError("usage", "--staged compares with HEAD, and takes no --since");
  const commit = staged ? stagingBase(root) : mergeBase(root, ref);
  const difference = differenceFrom(root, commit, staged);
  const unstaged = new Set(staged ? unstagedFiles(root) : []);
  const tree = staged
    ? commitTree(root, INDEX, { twin: { tree: disk, differing: new Set([...unstaged, ...difference.changed]) } })
    : disk;
  const past = pastOf(root, commit, tree, difference);
  const incoming = (staged ? mergeHeads(root) : []).map((head) =>
    pastOf(root, head, tree, differenceFrom(root, head, staged)),
  );
  const touched = differingFromAll(past.touched, incoming);
  const binding = (await locksHere(root)).map(({ slug }) => slug);
  // A pull request's checkout has no branch, so the lines that it adds or changes count too.
  const isInDiff = (slug: string): boolean =>
    !staged && touched.some((path) => path.startsWith(`${LINES_PATH}/${slug}/`));
  const slugs = slugsIn(root).filter((slug) => binding.includes(slug) || isInDiff(slug));

  const rulesetPath = within(root, location.rulesetFile) ?? RULESET_PATH;
  const earlier = await snapshotOf(past.tree, "then", rulesetPath);
  const present = await snapshotOf(tree, "now", rulesetPath);
  // A ruleset that git has never seen, or one from elsewhere, is read from the disk.
  const isOutsideGit = within(root, location.rulesetFile) === undefined || !(present.ruleset ?? earlier.ruleset);
  const tracked = (): Ruleset =>
    present.ruleset ? requireLoaded(present.ruleset, "the ruleset", rulesetName(location)).value : NO_RULES;

  const { skippedFolders, unreadableDirectories } = await tree.listing();
  return {
    ruleset: isOutsideGit ? requireRuleset(location).value : tracked(),
    baseline: options.baseline === false ? [] : requireLoaded(present.baseline, "the baseline", BASELINE_PATH).value,
    tree,
    skippedFolders,
    unreadableDirectories,
    pathPrefix: pathPrefixOf(root),
    runLinter: staged ? stagedLinterRunner(root, unstaged) : linterRunner(root),
    since: {
      ref,
      commit,
      staged,
      earlier,
      present,
      renames: past.renames,
      incoming,
      changed: new Set(differingFromAll(past.changed, incoming)),
      touched,
      lines: await statusesOf(root, slugs),
      locks: openLocks(root, slugs),
      linterPasts: [past, ...incoming].map((each) => ({
        ...each,
        changedLines: linesChangedFrom(root, each, staged),
        linter: (covers) => earlierLinterRunner(root, each, tree, covers),
      })),
      olderPasts: pastsBeforeRenames(root, tree, staged),
      bases: staged ? basesOf(root, "HEAD", tree, [past, ...incoming], true) : async () => [past],
      otherWeakenings: [
        ...(await hookWeakenings(past.tree, tree, touched)),
        ...(staged ? [] : linesDroppedSince(root, commit, await tree.files())),
        ...(await trackedWeakenings(root, past, staged)),
      ],
      isRulesetLocal: isOutsideGit || !(await tree.files()).includes(rulesetPath),
      acceptsWeakening: acceptWeakening,
    },
  };
}

export function linesChangedFrom(
  root: string,
  { commit, tree, renames }: Past,
  staged: boolean,
): Comparison["linterPasts"][number]["changedLines"] {
  const oldNames = new Map([...renames].map(([from, to]) => [to, from]));
  return async (path) => {
    const oldName = oldNames.get(path) ?? path;
    return (await tree.read(oldName)) ? changedLines(root, `${commit}:./${oldName}`, path, staged) : () => true;
  };
}

/** The nearest project, if its ruleset is gone from the disk and was there when `HEAD` left `ref`. */
export function deletedProject(directory: string, ref: string, searchUp: boolean): Location | undefined {
  const start = realDirectory(directory);
  const top = repositoryTop(start);
  for (let folder = start; top !== undefined && within(realPath(top), folder) !== undefined; folder = dirname(folder)) {
    if (exists(join(folder, RULESET_PATH))) return undefined;
    const base = gitLine(folder, ["merge-base", commitNamed(folder, ref) ?? "", "HEAD"]);
    if (base && git(folder, ["cat-file", "-e", `${base}:./${RULESET_PATH}`]).status === 0) return locationAt(folder);
    if (!searchUp || folder === dirname(folder)) break;
  }
  return undefined;
}
