import type { Facts } from "@lehre/schema";

/**
 * One state of a project: the disk, the disk with a write laid over it, or a commit. The engine asks
 * for what it needs and no more. Paths are project-relative, with forward slashes.
 */
export interface Tree {
  /** The files that a sweep sees, sorted. */
  files(): Promise<readonly string[]>;
  /** Has no entry for a file that does not exist. */
  facts(paths: readonly string[]): Promise<ReadonlyMap<string, Facts>>;
  /** Empty for a file that does not exist or cannot be read. */
  lines(path: string): Promise<readonly string[]>;
  /** The same, but it may have gaps for all but the lines with these ascending `numbers`. */
  linesAt?(path: string, numbers: readonly number[]): Promise<readonly string[]>;
}

/** What the disk tells far sooner than a listing does. Undefined is no answer. */
export interface Glance {
  /** The Python manifests of a listing that is not known to be out of date. */
  manifests(): readonly string[] | undefined;
  /** The names in a folder, ignored ones too. Both lists are empty if there is no such folder. */
  entries(folder: string): { readonly files: readonly string[]; readonly folders: readonly string[] } | undefined;
  /** True only if a sweep surely sees one of these files. */
  hasSwept(paths: readonly string[]): boolean;
}
