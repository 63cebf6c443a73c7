import { type Listing, OWN_REPOSITORY } from "../files/listing.ts";
import { pathPrefixOf } from "../project/location.ts";
import { hasSmallIndex } from "./index-file.ts";
import { type GitResult, git, gitInBackground, recordsOf } from "./run.ts";

export const SUBMODULE_MODE = "160000";
const LIST_TRACKED = ["ls-files", "-z", "-t", "--stage", "--cached"];
const LIST_ALL = [...LIST_TRACKED, "--deleted", "--others", "--exclude-standard"];

/** Tracked files, and untracked ones that are not ignored. Undefined when git has nothing to say of this folder. */
export async function listByGit(root: string): Promise<Listing | undefined> {
  return listingOf(root, hasSmallIndex(root) ? git(root, LIST_ALL) : await listInBackground(root));
}

export function listInBackground(root: string): Promise<GitResult> {
  return gitInBackground(root, LIST_ALL);
}

export function printTracked(root: string): GitResult {
  return git(root, LIST_TRACKED);
}

export function listingOf(root: string, result: GitResult): Listing | undefined {
  if (result.status !== 0) return undefined;
  const files: string[] = [];
  const repositories: string[] = [];
  for (const record of recordsOf(result)) {
    const isUntracked = record.startsWith("?");
    const path = record.slice(isUntracked ? 2 : record.indexOf("\t") + 1);
    // A deleted file comes a second time, tagged R. One in conflict comes once for each side.
    if (path === files.at(-1)) files.pop();
    if (record.startsWith("R")) continue;
    if (isUntracked ? path.endsWith("/") : record.startsWith(SUBMODULE_MODE, 2))
      repositories.push(path.replace(/\/$/, ""));
    else files.push(path);
  }
  if (files.length === 0 && isIgnoredWhole(root)) return undefined;

  const unreadable = [...result.stderr.matchAll(/could not open directory '(.*?)\/?':/g)];
  const prefix = unreadable.length > 0 ? pathPrefixOf(root) : "";
  return {
    files,
    skippedFolders: repositories.map((path) => ({ path, reason: OWN_REPOSITORY })),
    unreadableDirectories: unreadable.map(([, path = ""]) => path.slice(prefix.length)),
  };
}

/** Undefined in the same cases as `listByGit`. */
export async function ignoredByGit(root: string, paths: readonly string[]): Promise<string[] | undefined> {
  if (paths.length === 0) return [];
  // With `./` in front, a name that starts with a colon is not read as an instruction.
  const result = git(root, ["check-ignore", "-z", "--stdin"], paths.map((path) => `./${path}\0`).join(""));
  if (result.status === 1) return [];
  if (result.status !== 0 || (isIgnoredWhole(root) && (await listByGit(root)) === undefined)) return undefined;
  return recordsOf(result).map((path) => path.slice("./".length));
}

/** A project in a folder that an outer repository ignores is not that repository's. It must not look empty. */
function isIgnoredWhole(root: string): boolean {
  return git(root, ["check-ignore", "-q", "--no-index", "any file"]).status === 0 && pathPrefixOf(root) !== "";
}
