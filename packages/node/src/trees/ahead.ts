import { BUILD } from "../cache/folder.ts";
import { readCache, writeCache } from "../cache/store.ts";
import { isSameListing, type Listing } from "../files/listing.ts";
import { isSlowToList, listProject, listTracked } from "../files/swept.ts";
import { type DiskTree, listedTree } from "./disk.ts";
import { type DiskOptions, diskFacts } from "./disk-facts.ts";

/**
 * In a large repository, git takes longer to look for untracked files than lehre takes to judge. So `ask` goes ahead
 * on a guess at the listing, and is asked again if git then says otherwise. It must await `isRight` before it does
 * anything that shows.
 */
export async function aheadOfGit<Result>(
  root: string,
  options: DiskOptions,
  ask: (tree: DiskTree, isRight: () => Promise<boolean>) => Promise<Result>,
): Promise<Result> {
  const disk = diskFacts(root, options);
  const caches = options.cacheFrom !== undefined;
  let race: { guess: Listing; real: Promise<Listing>; remembered: Listing | undefined } | undefined;

  const tree = listedTree(root, disk, async () => {
    if (!isSlowToList(root)) return listProject(root);
    const remembered: Listing | undefined =
      JSON.parse((caches && readCache(root, "listing", BUILD)) || "null") ?? undefined;
    const real = listProject(root, remembered);
    race = { guess: remembered ?? (await listTracked(root)) ?? (await real), real, remembered };
    return race.guess;
  });
  const isRight = async (): Promise<boolean> => !race || isSameListing(race.guess, await race.real);

  const attempt = ask(tree, isRight);
  await attempt.catch(() => {});
  const real = await race?.real;
  const corrected = real && !(await isRight()) ? listedTree(root, disk, async () => real) : undefined;
  if (caches && real && real !== race?.remembered) writeCache(root, "listing", BUILD, JSON.stringify(real));
  const result = await (corrected ? ask(corrected, async () => true) : attempt);
  (corrected ?? tree).save();
  return result;
}
