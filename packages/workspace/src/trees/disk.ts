import type { Facts } from "@lehre/schema";
import type { Listing } from "../files/listing.ts";
import { listProject, unsweptAmong } from "../files/swept.ts";
import type { ListedTree } from "./content.ts";
import { type DiskFacts, type DiskOptions, diskFacts } from "./disk-facts.ts";

export interface DiskTree extends ListedTree {
  /** Those of the paths that a sweep would not see, were they written. */
  unswept(paths: readonly string[]): Promise<ReadonlySet<string>>;
  /** Keeps in the cache what has been parsed. */
  save(): void;
}

function absence(path: string): Facts {
  return { status: "unreadable", reason: path.includes("\ufffd") ? "its name is not UTF-8" : "it is not checked out" };
}

/** The working tree. What it has read once it does not read again, so make a new one for each question. */
export function diskTree(root: string, options: DiskOptions = {}): DiskTree {
  return listedTree(root, diskFacts(root, options), () => listProject(root));
}

export function listedTree(root: string, disk: DiskFacts, list: () => Promise<Listing>): DiskTree {
  let listed: Promise<Listing> | undefined;
  let files: readonly string[] | undefined;
  const unswept = new Map<string, boolean>();
  const listing = async (): Promise<Listing> => {
    listed ??= list();
    files = (await listed).files;
    return listed;
  };

  return {
    listing,
    async unswept(paths) {
      const open = paths.filter((path) => !unswept.has(path) && !files?.includes(path));
      const found = await unsweptAmong(root, open);
      for (const path of open) unswept.set(path, found.has(path));
      return new Set(paths.filter((path) => unswept.get(path)));
    },
    async facts(paths) {
      const found = await disk.facts(paths);
      if (found.size === paths.length) return found;
      // In a sparse checkout git lists files that are not there. They must not pass for clean.
      const known = new Set(files);
      const present = paths.filter((path) => found.has(path) || known.has(path));
      return new Map(present.map((path) => [path, found.get(path) ?? absence(path)]));
    },
    save: () => disk.save(files),
    factsOf: disk.factsOf,
    files: async () => (await listing()).files,
    read: async (path) => disk.read(path),
    lines: async (path) => disk.lines(path),
    linesAt: disk.linesAt,
  };
}

/** Asks the working tree one question, with the cache unless the options say otherwise. */
export async function withDiskTree<Result>(
  root: string,
  options: DiskOptions,
  ask: (tree: DiskTree) => Promise<Result>,
): Promise<Result> {
  const tree = diskTree(root, { cacheFrom: 1, ...options });
  const result = await ask(tree);
  tree.save();
  return result;
}
