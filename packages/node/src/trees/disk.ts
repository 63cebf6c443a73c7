import { join } from "node:path";
import { BASELINE_PATH, type Facts, MAX_BASELINE_BYTES, MAX_SOURCE_BYTES } from "@lehre/schema";
import type { FactsCache } from "../cache/facts.ts";
import type { Listing } from "../files/listing.ts";
import { type FileContent, readFile } from "../files/read.ts";
import { listProject, unsweptAmong } from "../files/swept.ts";
import { type FactsOf, factsReader, type ListedTree, linesOf, remembering } from "./content.ts";

export interface DiskTree extends ListedTree {
  /** Those of the paths that a sweep would not see, were they written. */
  unswept(paths: readonly string[]): Promise<ReadonlySet<string>>;
  /** Keeps in the cache what has been parsed. */
  save(): void;
}

export interface DiskOptions {
  /** Use the cache once this many files have been asked for. By default, never. */
  readonly cacheFrom?: number;
  readonly factsOf?: FactsOf;
  /** Give up with `OutOfTime` after this many seconds, provided that the progress can be kept. */
  readonly seconds?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

export class OutOfTime extends Error {}

const NOT_CHECKED_OUT: Facts = { status: "unreadable", reason: "it is not checked out" };
const FILES_BETWEEN_LOOKS = 32;

/** The working tree. What it has read once it does not read again, so make a new one for each question. */
export function diskTree(root: string, options: DiskOptions = {}): DiskTree {
  const { cacheFrom = Number.POSITIVE_INFINITY, factsOf = factsReader(), onProgress } = options;
  let deadline = Date.now() + 1000 * (options.seconds ?? Number.POSITIVE_INFINITY);
  let listed: Promise<Listing> | undefined;
  let files: readonly string[] | undefined;
  let cache: FactsCache | undefined;
  let [asked, parsed] = [0, 0];
  const unswept = new Map<string, boolean>();
  const listing = async (): Promise<Listing> => {
    listed ??= listProject(root);
    files = (await listed).files;
    return listed;
  };
  const read = (path: string): FileContent =>
    readFile(join(root, path), path === BASELINE_PATH ? MAX_BASELINE_BYTES : MAX_SOURCE_BYTES);

  async function parse(path: string): Promise<Facts | undefined> {
    // A cache that cannot be written costs time, never a verdict.
    if (++parsed % FILES_BETWEEN_LOOKS === 0 && Date.now() > deadline) {
      if (cache?.save(files)) throw new OutOfTime();
      deadline = Number.POSITIVE_INFINITY;
    }
    return factsOf(path, read(path));
  }

  async function gather(paths: readonly string[]): Promise<(Facts | undefined)[]> {
    asked += paths.length;
    if (asked >= cacheFrom) cache ??= new (await import("../cache/facts.ts")).FactsCache(root);
    const gathered: (Facts | undefined)[] = [];
    for (const path of paths) {
      gathered.push(await (cache ? cache.factsOf(path, parse) : parse(path)));
      onProgress?.(gathered.length, paths.length);
    }
    // In a sparse checkout git lists files that are not there. They must not pass for clean.
    const known = new Set(gathered.includes(undefined) ? files : []);
    return gathered.map((facts, index) => facts ?? (known.has(paths[index] ?? "") ? NOT_CHECKED_OUT : undefined));
  }

  return {
    listing,
    async unswept(paths) {
      const open = paths.filter((path) => !unswept.has(path) && !files?.includes(path));
      const found = await unsweptAmong(root, open);
      for (const path of open) unswept.set(path, found.has(path));
      return new Set(paths.filter((path) => unswept.get(path)));
    },
    save() {
      cache?.save(files);
    },
    factsOf,
    files: async () => (await listing()).files,
    facts: remembering(gather),
    read: async (path) => read(path),
    lines: async (path) => linesOf(path, read(path)),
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
