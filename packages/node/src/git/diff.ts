import { copyFileSync, mkdirSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Renames } from "@lehre/engine";
import { LehreError } from "../errors.ts";
import { exists } from "../files/read.ts";
import { type GitEnvironment, git, gitLine, recordsOf } from "./run.ts";

export interface Difference {
  /** Files that are new, edited or renamed, by their names now. */
  readonly changed: readonly string[];
  readonly deleted: readonly string[];
  readonly renames: Renames;
}

/** How the working tree below `root`, untracked files included, differs from a commit. */
export function differenceFrom(root: string, commit: string): Difference {
  const args = [
    "diff",
    "--relative",
    "--find-renames",
    "-l0",
    "--name-status",
    "-z",
    "--ignore-submodules",
    commit,
    "--",
  ];
  const result = withUntrackedFiles(root, (env) => git(root, args, undefined, env));
  if (result.status !== 0) throw new LehreError(`git could not compare with ${commit}: ${result.stderr}`);

  const difference = { changed: [] as string[], deleted: [] as string[], renames: new Map<string, string>() };
  const records = recordsOf(result).reverse();
  while (records.length > 0) {
    const status = records.pop() ?? "";
    const from = status.startsWith("R") ? records.pop() : undefined;
    const path = records.pop() ?? "";
    if (from !== undefined) difference.renames.set(from, path);
    difference[status === "D" ? "deleted" : "changed"].push(path);
  }
  return difference;
}

/** git compares only files that its index knows. So it gets a copy that knows them all, and the real one stays. */
function withUntrackedFiles<Result>(root: string, work: (env: GitEnvironment) => Result): Result {
  const untracked = recordsOf(git(root, ["ls-files", "-z", "--others", "--exclude-standard"])).filter(
    (path) => !path.endsWith("/"),
  );
  if (untracked.length === 0) return work({});
  const scratch = mkdtempSync(join(tmpdir(), "lehre-"));
  try {
    const [index = "", objects = ""] = ["index", "objects"].map((name) =>
      resolve(root, gitLine(root, ["rev-parse", "--git-path", name]) ?? ""),
    );
    const env = {
      GIT_INDEX_FILE: join(scratch, "index"),
      GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
      GIT_LITERAL_PATHSPECS: "1",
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
    const added = git(root, add, untracked.join("\0"), env);
    if (added.status !== 0) throw new LehreError(`git could not take in the untracked files: ${added.stderr}`);
    return work(env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
