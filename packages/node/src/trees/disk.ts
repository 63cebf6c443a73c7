import { join } from "node:path";
import { BASELINE_PATH, type Facts, MAX_BASELINE_BYTES, MAX_SOURCE_BYTES } from "@lehre/schema";
import type { Listing } from "../files/listing.ts";
import { type FileContent, readFile } from "../files/read.ts";
import { listProject, unsweptAmong } from "../files/swept.ts";
import { type FactsOf, factsReader, type ListedTree, linesOf, remembering } from "./content.ts";

export interface DiskTree extends ListedTree {
  /** Those of the paths that a sweep would not see, were they written. */
  unswept(paths: readonly string[]): Promise<ReadonlySet<string>>;
}

export interface DiskOptions {
  /** Use the cache when at least this many files are asked for at once. By default, never. */
  readonly cacheFrom?: number;
  readonly factsOf?: FactsOf;
  readonly onProgress?: (done: number, total: number) => void;
}

const NOT_CHECKED_OUT: Facts = { status: "unreadable", reason: "it is not checked out" };

/** The working tree. What it has read once it does not read again, so make a new one for each question. */
export function diskTree(root: string, options: DiskOptions = {}): DiskTree {
  const { cacheFrom = Number.POSITIVE_INFINITY, factsOf = factsReader(), onProgress } = options;
  let listed: Promise<Listing> | undefined;
  const listing = (): Promise<Listing> => {
    listed ??= listProject(root);
    return listed;
  };
  const read = (path: string): FileContent => readFile(join(root, path), MAX_SOURCE_BYTES);

  async function gather(paths: readonly string[]): Promise<(Facts | undefined)[]> {
    const cache = paths.length >= cacheFrom ? new (await import("../cache/facts.ts")).FactsCache(root) : undefined;
    const gathered: (Facts | undefined)[] = [];
    for (const path of paths) {
      const parse = (): Promise<Facts | undefined> => factsOf(read(path));
      gathered.push(await (cache ? cache.factsOf(path, parse) : parse()));
      onProgress?.(gathered.length, paths.length);
    }
    cache?.save((await listing()).files);
    // In a sparse checkout git lists files that are not there. They must not pass for clean.
    const files = new Set(gathered.includes(undefined) ? (await listed)?.files : []);
    return gathered.map((facts, index) => facts ?? (files.has(paths[index] ?? "") ? NOT_CHECKED_OUT : undefined));
  }

  return {
    listing,
    async unswept(paths) {
      const swept = (await listed)?.files ?? [];
      return unsweptAmong(
        root,
        paths.filter((path) => !swept.includes(path)),
      );
    },
    factsOf,
    files: async () => (await listing()).files,
    facts: remembering(gather),
    read: async (path) => (path === BASELINE_PATH ? readFile(join(root, path), MAX_BASELINE_BYTES) : read(path)),
    lines: async (path) => linesOf(path, read(path)),
  };
}
