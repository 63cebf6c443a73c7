import { join } from "node:path";
import { checksumOf } from "../cache/checksum.ts";
import { hasSmallIndex, notSeenInIndex } from "../git/index-file.ts";
import type { GitResult } from "../git/run.ts";
import { type Listing, withoutNestedProjects } from "./listing.ts";
import { findUp } from "./paths.ts";
import { exists } from "./read.ts";

// git's helpers and the walker are loaded on demand: most writes need neither.

/** The files that a sweep sees. */
export async function listProject(root: string): Promise<Listing> {
  const hasGit = findUp(root, ".git") !== undefined;
  return orWalked(root, hasGit ? await (await import("../git/files.ts")).listByGit(root) : undefined);
}

/** The same, from what `listInBackground` gave. If that is what `last` was made from, `last` comes back. */
export async function listingFrom(root: string, printed: GitResult, last: Listing | undefined): Promise<Listing> {
  const origin = originOf(printed);
  if (printed.status === 0 && last?.origin === origin) return last;
  const fromGit = (await import("../git/files.ts")).listingOf(root, printed);
  return { ...(await orWalked(root, fromGit)), ...(fromGit && { origin }) };
}

function originOf({ stdout, stderr }: GitResult): string {
  return checksumOf(stdout) + stderr;
}

async function orWalked(root: string, fromGit: Listing | undefined): Promise<Listing> {
  return withoutNestedProjects(fromGit ?? (await import("./walk.ts")).walk(root));
}

/** What a sweep would see if no file were untracked or deleted. git knows that without a look at the tree. */
export async function listTracked(root: string): Promise<Listing | undefined> {
  const { listingOf, printTracked } = await import("../git/files.ts");
  const printed = printTracked(root);
  const tracked = listingOf(root, printed);
  return tracked && { ...withoutNestedProjects(tracked), origin: originOf(printed) };
}

export function isSlowToList(root: string): boolean {
  return findUp(root, ".git") !== undefined && !hasSmallIndex(root);
}

/** Those of the paths that a sweep would not see, were they written. */
export async function unsweptAmong(root: string, asked: readonly string[]): Promise<Set<string>> {
  const paths = notSeenInIndex(root, asked);
  if (paths.length === 0) return new Set();
  if (findUp(root, ".git") !== undefined) {
    const { ignoredByGit } = await import("../git/files.ts");
    const foreign = new Set(paths.filter((path) => isInNestedRepository(root, path)));
    const ignored = await ignoredByGit(
      root,
      paths.filter((path) => !foreign.has(path)),
    );
    if (ignored) return new Set([...foreign, ...ignored]);
  }
  const { isSkippedByWalk } = await import("./walk.ts");
  return new Set(paths.filter((path) => isSkippedByWalk(root, path)));
}

function isInNestedRepository(root: string, path: string): boolean {
  return [...path.matchAll(/\//g)].some(({ index }) => exists(join(root, path.slice(0, index), ".git")));
}
