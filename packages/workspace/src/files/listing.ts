import type { SkippedFolder } from "@lehre/engine/internal";
import { RULESET_PATH } from "@lehre/schema";

export interface Listing {
  readonly files: readonly string[];
  /** Those of the files that are symbolic links. */
  readonly links: readonly string[];
  readonly skippedFolders: readonly SkippedFolder[];
  readonly unreadableDirectories: readonly string[];
}

export const OWN_PROJECT = "it has a ruleset of its own";
export const OWN_REPOSITORY = "it is a git repository of its own";

/** Sorts a listing, and takes out the folders that are projects of their own. */
export function withoutNestedProjects({ files, links, skippedFolders, unreadableDirectories }: Listing): Listing {
  const suffix = `/${RULESET_PATH}`;
  const nested = files.filter((path) => path.endsWith(suffix)).map((path) => path.slice(0, -suffix.length));
  const isOurs = (path: string): boolean => !nested.some((folder) => path.startsWith(`${folder}/`));
  const skipped = [...nested.map((path) => ({ path, reason: OWN_PROJECT })), ...skippedFolders];
  return {
    files: files.filter(isOurs).sort(),
    links: links.filter(isOurs),
    skippedFolders: skipped.filter(({ path }) => isOurs(path)).sort((a, b) => (a.path < b.path ? -1 : 1)),
    unreadableDirectories: unreadableDirectories.filter(isOurs).sort(),
  };
}
