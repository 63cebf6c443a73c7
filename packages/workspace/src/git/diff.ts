import { join } from "node:path";
import type { Renames } from "@lehre/engine/internal";
import { exists } from "../files/read.ts";
import { withCandidIndex } from "./candid-index.ts";
import { commitNamed, git, gitLine, recordsOf, requireGit, succeeded } from "./run.ts";

const LIST = ["-z", "--relative", "--ignore-submodules"];
const LITERAL = { GIT_LITERAL_PATHSPECS: "1" };

export interface Difference {
  /** Files whose content is new or edited, by their names now. */
  readonly changed: ReadonlySet<string>;
  readonly renames: Renames;
  /** Every file that differs in any way. One that has moved is there by both its names. */
  readonly touched: readonly string[];
}

/** How the working tree below `root`, untracked files included, differs from a commit. Or how the index does. */
export function differenceFrom(root: string, commit: string, staged = false): Difference {
  const args = [
    "diff",
    ...(staged ? ["--cached"] : []),
    "--find-renames",
    "-l0",
    "--name-status",
    ...LIST,
    commit,
    "--",
  ];
  const result = staged ? git(root, args) : withCandidIndex(root, true, (env) => git(root, args, undefined, env));

  const difference = { changed: new Set<string>(), renames: new Map<string, string>(), touched: [] as string[] };
  const records = recordsOf(succeeded(result)).reverse();
  while (records.length > 0) {
    const status = records.pop() ?? "";
    const from = status.startsWith("R") ? records.pop() : undefined;
    const path = records.pop() ?? "";
    difference.touched.push(...(from === undefined ? [path] : [from, path]));
    if (from !== undefined) difference.renames.set(from, path);
    if (status !== "D" && status !== "R100") difference.changed.add(path);
  }
  for (const [from, to] of [...difference.renames]) {
    for (const [old, current] of movedFolders(from, to))
      if (!exists(join(root, old))) difference.renames.set(old, current);
  }
  return difference;
}

/** The files that have moved since this one was last committed, and so may still be in it under their old names. */
export function renamesSinceCommitOf(root: string, path: string): Renames {
  const commit =
    gitLine(root, ["log", "-1", "--no-show-signature", "--format=%H", "--", path]) || commitNamed(root, "HEAD");
  return commit ? differenceFrom(root, commit).renames : new Map();
}

/** The folders above a renamed file, for as long as what is below them has kept its name. */
function movedFolders(from: string, to: string): [string, string][] {
  const [old, current] = [from.split("/"), to.split("/")];
  const pairs: [string, string][] = [];
  while (old.pop() === current.pop() && old.length > 0 && current.length > 0)
    pairs.push([`${old.join("/")}/`, `${current.join("/")}/`]);
  return pairs;
}

/** Files of `HEAD` that have been deleted since. */
export function deletedFiles(root: string): string[] {
  return recordsOf(requireGit(root, ["diff", "--name-only", "--no-renames", "--diff-filter=D", ...LIST, "HEAD", "--"]));
}

/** Files that are not on the disk as they are in the index. */
export function unstagedFiles(root: string): string[] {
  const args = ["diff", "--name-only", "--no-renames", ...LIST];
  return recordsOf(withCandidIndex(root, false, (env) => requireGit(root, args, undefined, env)));
}

/** A test for the lines of a file that its `older` version, named as `commit:./path`, does not have. */
export function changedLines(root: string, older: string, path: string, staged: boolean): (line: number) => boolean {
  const options = ["--unified=0", "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv"];
  const { stdout } = requireGit(
    root,
    ["diff", ...options, older, ...(staged ? [`:./${path}`] : ["--", path])],
    undefined,
    LITERAL,
  );
  const hunks = [...stdout.toString("latin1").matchAll(/(?<=\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)];
  return (line) => hunks.some(([, first, count = 1]) => line >= Number(first) && line < Number(first) + Number(count));
}

/** The commits just before the latest renames, among the last fifty of `HEAD`. */
export function commitsBeforeRenames(root: string): string[] {
  const options = ["--max-count=50", "--first-parent", "-m", "--find-renames", "--name-status", "--no-show-signature"];
  const log = git(root, ["log", ...options, "--relative", "--format=%x00%P"]).stdout.toString();
  return log.split("\0").flatMap((entry) => (/^R/m.test(entry) ? entry.split(/\s/, 1) : []));
}
