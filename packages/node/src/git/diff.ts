import { copyFileSync, mkdirSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Renames } from "@lehre/engine";
import { LehreError } from "../errors.ts";
import { exists } from "../files/read.ts";
import { type GitEnvironment, type GitResult, git, gitPath, recordsOf } from "./run.ts";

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
  const result = staged ? git(root, args) : withUntrackedFiles(root, (env) => git(root, args, undefined, env));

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
  return recordsOf(git(root, ["diff", "--name-only", "--no-renames", "--diff-filter=D", ...LIST, "HEAD", "--"]));
}

/** Files that are not on the disk as they are in the index. */
export function unstagedFiles(root: string): string[] {
  return recordsOf(succeeded(git(root, ["diff", "--name-only", "--no-renames", ...LIST])));
}

/** A test for the lines of a file that its `older` version, named as `commit:./path`, does not have. */
export function changedLines(root: string, older: string, path: string, staged: boolean): (line: number) => boolean {
  const options = ["--unified=0", "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv"];
  const { stdout } = succeeded(
    git(root, ["diff", ...options, older, ...(staged ? [`:./${path}`] : ["--", path])], undefined, LITERAL),
  );
  const hunks = [...stdout.toString("latin1").matchAll(/(?<=\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)];
  return (line) => hunks.some(([, first, count = 1]) => line >= Number(first) && line < Number(first) + Number(count));
}

function succeeded(result: GitResult): GitResult {
  if (result.status !== 0) throw new LehreError(`git could not compare the files: ${result.stderr}`);
  return result;
}

/** git compares only files that its index knows. So it gets a copy that knows them all, and the real one stays. */
function withUntrackedFiles<Result>(root: string, work: (env: GitEnvironment) => Result): Result {
  const untracked = recordsOf(git(root, ["ls-files", "-z", "--others", "--exclude-standard"])).filter(
    (path) => !path.endsWith("/"),
  );
  if (untracked.length === 0) return work({});
  const scratch = mkdtempSync(join(tmpdir(), "lehre-"));
  try {
    const [index = "", objects = ""] = ["index", "objects"].map((name) => gitPath(root, name));
    const env = {
      GIT_INDEX_FILE: join(scratch, "index"),
      GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
      ...LITERAL,
    };
    mkdirSync(env.GIT_OBJECT_DIRECTORY);
    if (exists(index)) {
      copyFileSync(index, env.GIT_INDEX_FILE);
      // git rereads files that are as new as its index, so a later time would hide a quick edit.
      const { atime, mtime } = statSync(index);
      utimesSync(env.GIT_INDEX_FILE, atime, mtime);
    }
    const add = [
      "-c",
      "core.splitIndex=false",
      "add",
      "--intent-to-add",
      "--pathspec-from-file=-",
      "--pathspec-file-nul",
    ];
    succeeded(git(root, add, untracked.join("\0"), env));
    return work(env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
