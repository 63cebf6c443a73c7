import type { SkippedFolder } from "@lehre/engine/internal";
import { type Listing, OWN_REPOSITORY } from "../files/listing.ts";
import { findUp } from "../files/paths.ts";
import { pathPrefixOf } from "../project/location.ts";
import { isSlowToList } from "./index-file.ts";
import { type GitResult, git, recordsOf, startGit, succeeded } from "./run.ts";
import { LIST_TRACKED, SEARCH_OPTIONS } from "./search.ts";

export const SUBMODULE_MODE = "160000";
const LIST_ALL = [...LIST_TRACKED, ...SEARCH_OPTIONS];

/** What a search for untracked and deleted files printed. */
export interface Differences {
  readonly records: string;
  readonly warnings: string;
}

/** Tracked files, and untracked ones that are not ignored. Undefined without git, or if it ignores the whole folder. */
export async function listByGit(root: string): Promise<Listing | undefined> {
  const result = isSlowToList(root) ? await startGit(root, LIST_ALL).result : git(root, LIST_ALL);
  if (result.isMissing) return undefined;
  const [tracked, records] = partsOf(succeeded(result));
  return withDifferences(root, tracked, { records, warnings: result.stderr });
}

/** git knows these without a look at the tree. */
export function listTracked(root: string, result: GitResult = git(root, LIST_TRACKED)): Listing | undefined {
  return result.status === 0 ? partsOf(result)[0] : undefined;
}

/** The tracked files, and the other records as a search alone prints them. */
function partsOf(result: GitResult): [tracked: Listing, records: string] {
  const files: string[] = [];
  const repositories: string[] = [];
  let records = "";
  for (const record of recordsOf(result)) {
    const path = record.slice(record.indexOf("\t") + 1);
    if (record.startsWith("?")) records += `${record}\0`;
    else if (record.startsWith("R")) records += `R ${path}\0`;
    else if (record.startsWith(SUBMODULE_MODE, 2)) repositories.push(path);
    // A file in conflict comes once for each side.
    else if (path !== files.at(-1)) files.push(path);
  }
  return [{ files, skippedFolders: repositories.map(asRepository), unreadableDirectories: [] }, records];
}

/** Undefined in the same cases as `listByGit`. */
export function withDifferences(
  root: string,
  tracked: Listing,
  { records, warnings }: Differences,
): Listing | undefined {
  // Differences from before a `git add` may name files that are tracked by now.
  const changed = records === "" ? undefined : new Set(tracked.files);
  const skippedFolders = [...tracked.skippedFolders];
  for (const record of records.split("\0").slice(0, -1)) {
    const path = record.slice("? ".length);
    if (record.startsWith("R")) changed?.delete(path);
    else if (path.endsWith("/")) skippedFolders.push(asRepository(path.slice(0, -1)));
    else changed?.add(path);
  }
  const files = changed ? [...changed] : tracked.files;
  if (files.length === 0 && isIgnoredWhole(root)) return undefined;

  const unreadable = [...warnings.matchAll(/could not open directory '(.*?)\/?':/g)];
  const prefix = unreadable.length > 0 ? pathPrefixOf(root) : "";
  return { files, skippedFolders, unreadableDirectories: unreadable.map(([, path = ""]) => path.slice(prefix.length)) };
}

function asRepository(path: string): SkippedFolder {
  return { path, reason: OWN_REPOSITORY };
}

/** Undefined in the same cases as `listByGit`. */
export async function ignoredByGit(root: string, paths: readonly string[]): Promise<string[] | undefined> {
  if (paths.length === 0) return [];
  // With `./` in front, a name that starts with a colon is not read as an instruction.
  const result = git(root, ["check-ignore", "-z", "--stdin"], paths.map((path) => `./${path}\0`).join(""));
  if (result.status === 1) return [];
  // git also fails for a path behind a link. If it cannot list the files either, this throws.
  const isInDoubt = result.status !== 0 || isIgnoredWhole(root);
  if ((isInDoubt && findUp(root, ".git") && (await listByGit(root)) === undefined) || result.status !== 0)
    return undefined;
  return recordsOf(result).map((path) => path.slice("./".length));
}

/** A project in a folder that an outer repository ignores is not that repository's. It must not look empty. */
function isIgnoredWhole(root: string): boolean {
  return git(root, ["check-ignore", "-q", "--no-index", "any file"]).status === 0 && pathPrefixOf(root) !== "";
}
