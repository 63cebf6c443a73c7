import { BUILD } from "../cache/build.ts";
import { readCache, writeCache } from "../cache/store.ts";
import { type Listing, withoutNestedProjects } from "../files/listing.ts";
import { hasSettled, stampOf } from "../files/stamp.ts";
import { listProject } from "../files/swept.ts";
import { type Differences, listTracked, withDifferences } from "../git/files.ts";
import { indexStats } from "../git/index-file.ts";
import { type Search, startSearch, TRACKED_CACHE } from "../git/search.ts";
import { pathPrefixOf } from "../project/location.ts";

export interface Guess {
  readonly guess: Listing;
  readonly real: Promise<Listing>;
}

const NO_DIFFERENCES = JSON.stringify({ records: "", warnings: "" } satisfies Differences);

/** The guess is the tracked files, with the differences that git's last search found. */
export async function guessListing(
  root: string,
  caches: boolean,
  search: Search = startSearch(root, caches),
): Promise<Guess> {
  const tracked = await trackedAt(search, caches);
  const listingWith = (differences: string): Listing | undefined => {
    const listing = tracked && withDifferences(root, tracked, JSON.parse(differences));
    return listing && withoutNestedProjects(listing);
  };
  const last = (caches && readCache(root, "differences", BUILD)) || NO_DIFFERENCES;
  const guess = listingWith(last);

  const real = search.differences.then(({ status, stdout, stderr }) => {
    // A file that was added to the index meanwhile may be in neither list.
    if (status !== 0 || stampOf(indexStats(root)) !== stampOf(search.index)) return listProject(root);
    const found = JSON.stringify({ records: stdout.toString(), warnings: stderr } satisfies Differences);
    if (caches && found !== last) writeCache(root, "differences", BUILD, found);
    return (found === last ? guess : listingWith(found)) ?? listProject(root);
  });
  return { guess: guess ?? (await real), real };
}

async function trackedAt(search: Search, caches: boolean): Promise<Listing | undefined> {
  const { root, index, startedAt } = search;
  const list = async (): Promise<Listing | undefined> => listTracked(root, await search.tracked);
  if (!caches || !index || process.env.GIT_INDEX_FILE) return list();
  // The cache moves with its folder, and the index does not hear of that.
  const format = `${BUILD} ${stampOf(index)} ${JSON.stringify(pathPrefixOf(root))}`;
  const stored = readCache(root, TRACKED_CACHE, format);
  if (stored) return JSON.parse(stored);
  const tracked = await list();
  if (tracked && hasSettled(index, startedAt)) writeCache(root, TRACKED_CACHE, format, JSON.stringify(tracked));
  return tracked;
}
