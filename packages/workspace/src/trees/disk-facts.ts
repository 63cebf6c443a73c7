import { BASELINE_PATH, type Facts, MAX_BASELINE_BYTES, MAX_SOURCE_BYTES } from "@lehre/schema";
import type { FactsCache } from "../cache/facts.ts";
import type { LinesCache } from "../cache/lines.ts";
import { type FileContent, readFile } from "../files/read.ts";
import { type FactsOf, type FileTree, factsReader, linesOf, remembering } from "./content.ts";
import { rememberManifests } from "./glance.ts";

export interface DiskOptions {
  /** Use the cache once this many files have been asked for. By default, never. */
  readonly cacheFrom?: number;
  readonly factsOf?: FactsOf;
  /** Give up with `OutOfTime` after this many seconds, provided that the progress can be kept. */
  readonly seconds?: number;
  /** Whether to remember a listing's manifests for later writes. By default, whenever the cache is in use. */
  readonly needsManifests?: () => boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** The content of the working tree, whichever files count as part of it. Each file is parsed once. */
export interface DiskFacts extends Pick<FileTree, "facts" | "factsOf"> {
  read(path: string): FileContent;
  lines(path: string): string[];
  linesAt(path: string, numbers: readonly number[]): Promise<string[]>;
  /** Keeps in the cache what has been parsed, and of `files` only, if they are known. */
  save(files: readonly string[] | undefined): void;
}

export class OutOfTime extends Error {}

const FILES_BETWEEN_LOOKS = 32;
const ROOM_BYTES = 256 * 1024;

export function diskFacts(root: string, options: DiskOptions): DiskFacts {
  const { cacheFrom = Number.POSITIVE_INFINITY, factsOf = factsReader(), onProgress } = options;
  let deadline = Date.now() + 1000 * (options.seconds ?? Number.POSITIVE_INFINITY);
  let cache: FactsCache | undefined;
  let shownLines: LinesCache | undefined;
  let [asked, parsed] = [0, 0];
  const read = (path: string, room?: Buffer): FileContent =>
    readFile(`${root}/${path}`, path === BASELINE_PATH ? MAX_BASELINE_BYTES : MAX_SOURCE_BYTES, room);
  // Fresh memory for each file costs more than to read it. Whoever takes this puts it back when it is done.
  const spare: Buffer[] = [];
  const takeRoom = (): Buffer => spare.pop() ?? Buffer.allocUnsafe(ROOM_BYTES);

  function lines(path: string, only?: readonly number[]): string[] {
    const room = takeRoom();
    const found = linesOf(path, read(path, room), only);
    spare.push(room);
    return found;
  }

  async function parse(path: string): Promise<Facts | undefined> {
    // A cache that cannot be written costs time, never a verdict.
    if (++parsed % FILES_BETWEEN_LOOKS === 0 && Date.now() > deadline) {
      if (cache?.save(undefined)) throw new OutOfTime();
      deadline = Number.POSITIVE_INFINITY;
    }
    const room = takeRoom();
    const facts = await factsOf(path, read(path, room));
    spare.push(room);
    return facts;
  }

  async function gather(paths: readonly string[]): Promise<(Facts | undefined)[]> {
    asked += paths.length;
    if (asked >= cacheFrom) cache ??= new (await import("../cache/facts.ts")).FactsCache(root);
    const gathered: (Facts | undefined)[] = [];
    for (const path of paths) {
      const facts = cache ? cache.factsOf(path, parse) : parse(path);
      gathered.push(facts instanceof Promise ? await facts : facts);
      onProgress?.(gathered.length, paths.length);
    }
    return gathered;
  }

  return {
    facts: remembering(gather),
    factsOf,
    read: (path) => read(path),
    lines,
    async linesAt(path, numbers) {
      if (cache) shownLines ??= new (await import("../cache/lines.ts")).LinesCache(root);
      const read = (): string[] => lines(path, numbers);
      return shownLines ? shownLines.linesAt(path, numbers, read) : read();
    },
    save(files) {
      cache?.save(files);
      shownLines?.save(files);
      if (files && (options.needsManifests?.() ?? options.cacheFrom !== undefined)) rememberManifests(root, files);
    },
  };
}
