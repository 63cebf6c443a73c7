import { join } from "node:path";
import { isLink } from "../files/links.ts";
import { type Listing, OWN_REPOSITORY } from "../files/listing.ts";
import { repositoryTop } from "../files/paths.ts";
import { pathPrefixOf } from "../project/location.ts";
import { git, recordsOf, startGit, succeeded } from "./run.ts";

export const SUBMODULE_MODE = "160000";
export const LINK_MODE = "120000";
const LIST_ALL = ["ls-files", "-z", "-t", "--stage", "--cached", "--deleted", "--others", "--exclude-standard"];

/** Tracked files, and untracked ones that are not ignored. Undefined without git, or if it ignores the whole folder. */
export async function listByGit(root: string): Promise<Listing | undefined> {
  const result = await startGit(root, LIST_ALL);
  if (result.isMissing) return undefined;
  const [files, deleted, links, repositories] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  for (const record of recordsOf(succeeded(result))) {
    const isUntracked = record.startsWith("?");
    const path = record.slice(isUntracked ? "? ".length : record.indexOf("\t") + 1);
    if (record.startsWith("R")) deleted.add(path);
    else if (isUntracked ? path.endsWith("/") : record.startsWith(SUBMODULE_MODE, 2))
      repositories.add(path.replace(/\/$/, ""));
    else files.add(path);
    if (isUntracked ? isLink(join(root, path)) : record.startsWith(LINK_MODE, 2)) links.add(path);
  }
  for (const path of deleted) files.delete(path);
  if (files.size === 0 && isIgnoredWhole(root)) return undefined;

  const unreadable = [...result.stderr.matchAll(/could not open directory '(.*?)\/?':/g)];
  const prefix = unreadable.length > 0 ? pathPrefixOf(root) : "";
  return {
    files: [...files],
    links: [...links].filter((path) => files.has(path)),
    skippedFolders: [...repositories].map((path) => ({ path, reason: OWN_REPOSITORY })),
    unreadableDirectories: unreadable.map(([, path = ""]) => path.slice(prefix.length)),
  };
}

/** Undefined in the same cases as `listByGit`. */
export async function ignoredByGit(root: string, paths: readonly string[]): Promise<string[] | undefined> {
  if (paths.length === 0) return [];
  // With `./` in front, a name that starts with a colon is not read as an instruction.
  const result = git(root, ["check-ignore", "-z", "--stdin"], paths.map((path) => `./${path}\0`).join(""));
  if (result.status === 1) return [];
  // git also fails for a path behind a link. If it cannot list the files either, this throws.
  const isInDoubt = result.status !== 0 || isIgnoredWhole(root);
  if ((isInDoubt && repositoryTop(root) && (await listByGit(root)) === undefined) || result.status !== 0)
    return undefined;
  return recordsOf(result).map((path) => path.slice("./".length));
}

/** A project in a folder that an outer repository ignores is not that repository's. It must not look empty. */
function isIgnoredWhole(root: string): boolean {
  return git(root, ["check-ignore", "-q", "--no-index", "any file"]).status === 0 && pathPrefixOf(root) !== "";
}
