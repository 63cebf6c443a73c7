import { copyFileSync, mkdirSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exists } from "../files/read.ts";
import { type GitEnvironment, gitPath, requireGit } from "./run.ts";

// git adds no file outside a sparse checkout, and can crash on one in a sparse index.
const PLAIN_INDEX = "'core.splitIndex=false' 'core.sparseCheckout=false' 'index.sparse=false'";

/**
 * git compares only the files that its index knows, and not those that it has been told to assume unchanged. So `work`
 * gets a copy of the index that hides nothing, and the real one stays.
 */
export function withCandidIndex<Result>(
  root: string,
  addsUntracked: boolean,
  work: (env: GitEnvironment) => Result,
): Result {
  const options = ["-z", "-v", "--cached", ...(addsUntracked ? ["--others", "--exclude-standard"] : [])];
  // A name need not be UTF-8, and Latin-1 keeps every byte.
  const records = requireGit(root, ["ls-files", ...options])
    .stdout.toString("latin1")
    .split("\0");
  const tagged = (tag: RegExp): string[] => records.filter((record) => tag.test(record)).map((each) => each.slice(2));
  const isThere = (name: string): boolean => exists(join(root, Buffer.from(name, "latin1").toString()));
  const steps = [
    [["update-index", "--no-assume-unchanged", "-z", "--stdin"], tagged(/^[hs]/)],
    // What a sparse checkout leaves out is not deleted.
    [["update-index", "--no-skip-worktree", "-z", "--stdin"], tagged(/^s/i).filter(isThere)],
    [["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"], tagged(/^\?.*[^/]$/s)],
  ] as const;
  if (steps.every(([, names]) => names.length === 0)) return work({});

  const scratch = mkdtempSync(join(tmpdir(), "lehre-"));
  try {
    const env = copyOfIndex(root, scratch);
    for (const [args, names] of steps)
      if (names.length > 0) requireGit(root, args, Buffer.from(`${names.join("\0")}\0`, "latin1"), env);
    return work(env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function copyOfIndex(root: string, scratch: string): GitEnvironment {
  const [index = "", objects = ""] = ["index", "objects"].map((name) => gitPath(root, name));
  const env = {
    GIT_INDEX_FILE: join(scratch, "index"),
    GIT_OBJECT_DIRECTORY: join(scratch, "objects"),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    GIT_LITERAL_PATHSPECS: "1",
    GIT_CONFIG_PARAMETERS: `${process.env.GIT_CONFIG_PARAMETERS ?? ""} ${PLAIN_INDEX}`.trim(),
  };
  mkdirSync(env.GIT_OBJECT_DIRECTORY);
  if (exists(index)) {
    copyFileSync(index, env.GIT_INDEX_FILE);
    // git rereads files that are as new as its index, so a later time would hide a quick edit.
    const { atime, mtime } = statSync(index);
    utimesSync(env.GIT_INDEX_FILE, atime, mtime);
  }
  return env;
}
