import { isSameListing, type Listing } from "../files/listing.ts";
import { listProject } from "../files/swept.ts";
import { isSlowToList } from "../git/index-file.ts";
import type { Search } from "../git/search.ts";
import { type DiskTree, listedTree } from "./disk.ts";
import { type DiskFacts, type DiskOptions, diskFacts } from "./disk-facts.ts";

const LONG_READ_MS = 50;

/**
 * In a large repository, git takes about as long to look for untracked files as lehre takes to judge. So `ask` goes
 * ahead on a guess at the listing, and is asked again if git then says otherwise. It must await `isRight` before it
 * does anything that shows.
 */
export async function aheadOfGit<Result>(
  root: string,
  { search, ...options }: DiskOptions & { readonly search?: Search },
  ask: (tree: DiskTree, isRight: () => Promise<boolean>) => Promise<Result>,
): Promise<Result> {
  const disk = diskFacts(root, options);
  /** Gives the real listing if the guess was wrong. */
  let correction: Promise<Listing | undefined> | undefined;
  let isWrong = false;

  async function list(): Promise<Listing> {
    if (!isSlowToList(root)) return listProject(root);
    const { guessListing } = await import("./guess.ts");
    const { guess, real } = await guessListing(root, options.cacheFrom !== undefined, search);
    correction = real.then((listing) => {
      isWrong = !isSameListing(guess, listing);
      return isWrong ? listing : undefined;
    });
    correction.catch(() => {});
    return guess;
  }
  const facts: DiskFacts["facts"] = async (paths) => {
    const start = Date.now();
    const found = await disk.facts(paths);
    // After a long read git has probably answered, and a wrong guess need not be judged to its end.
    if (correction && Date.now() - start > LONG_READ_MS) await new Promise(setImmediate);
    if (isWrong) throw new Error("the guess was wrong");
    return found;
  };

  const guessed = listedTree(root, { ...disk, facts }, list);
  const attempt = ask(guessed, async () => !(await correction));
  await attempt.catch(() => {});
  const real = await correction;
  const tree = real ? listedTree(root, disk, async () => real) : guessed;
  const result = await (real ? ask(tree, async () => true) : attempt);
  tree.save();
  return result;
}
