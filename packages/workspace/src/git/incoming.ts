// Other people's work, which a pull, a merge or a change of branch brings into the working tree.
import { bytesOf, readFile } from "../files/read.ts";
import { commitNamed, gitLine, gitPath } from "./run.ts";

/** What the reflog says of a commit that this clone has made, and not merely moved to. */
const MADE_HERE =
  /^\w+ (commit|cherry-pick|revert|am)\b|\((pick|reword|edit|squash|fixup|continue|merge)\):|: Merge made/;

function linesFrom(root: string, args: readonly string[]): string[] {
  return gitLine(root, args)?.split("\n").filter(Boolean) ?? [];
}

/** The other sides of a merge that is not yet committed. */
export function mergeHeads(root: string): string[] {
  const file = commitNamed(root, "MERGE_HEAD") && gitPath(root, "MERGE_HEAD");
  const bytes = file ? bytesOf(readFile(file, 100_000)) : undefined;
  return new TextDecoder().decode(bytes).match(/\w+/g) ?? [];
}

/** Those, or the commit that a rebase or a cherry-pick has stopped at. */
export function otherSides(root: string): string[] {
  return [...mergeHeads(root), ...["REBASE_HEAD", "CHERRY_PICK_HEAD"].flatMap((name) => commitNamed(root, name) ?? [])];
}

/**
 * The newest commits behind the working tree that hold nothing of a session, which began at the commit `start` and at
 * `time`, in milliseconds. A commit is the session's unless it is older, or was fetched and not made in this clone.
 */
export function incomingCommits(root: string, start: string, time: number): string[] {
  const heads = [commitNamed(root, "HEAD") ?? start, ...mergeHeads(root)].filter((head) => head !== start);
  if (heads.length === 0) return [];
  const since = `--max-age=${Math.floor(time / 1000)}`;
  const recent = ["rev-list", since, ...heads, "--not", start];
  const own = new Set([
    ...linesFrom(root, [...recent, "--remotes", "--"]),
    ...linesFrom(root, ["log", "--walk-reflogs", "--all", "--no-show-signature", since, "--format=%H %gs"])
      .filter((entry) => MADE_HERE.test(entry))
      .map((entry) => entry.split(" ", 1).join()),
  ]);

  const holdsOwn = new Set<string>();
  const tips = new Set(heads);
  for (const line of linesFrom(root, [...recent, "--parents", "--topo-order", "--reverse", "--"])) {
    const [commit = "", ...parents] = line.split(" ");
    if (!own.has(commit) && !parents.some((parent) => holdsOwn.has(parent))) continue;
    holdsOwn.add(commit);
    for (const parent of parents) tips.add(parent);
  }
  const foreign = [...tips].filter((commit) => !holdsOwn.has(commit));
  const newest = foreign.length > 1 ? linesFrom(root, ["merge-base", "--independent", ...foreign]) : foreign;
  return newest.filter((commit) => commit !== start);
}
