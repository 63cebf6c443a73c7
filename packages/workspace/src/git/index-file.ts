// What a glance at git's index tells, without the cost of starting git.
import type { Stats } from "node:fs";
import { join, resolve } from "node:path";
import { findUp, within } from "../files/paths.ts";
import { bytesOf, readFile, statOf } from "../files/read.ts";

// About 500 files, which git lists faster than Node sets up a background process.
const SMALL_BYTES = 50_000;
// Past this, asking git is quicker than reading the file.
const LARGE_BYTES = 16_000_000;

function indexFile(top: string): string {
  return join(top, ".git", "index");
}

export function indexStats(root: string): Stats | undefined {
  const top = findUp(root, ".git");
  if (top === undefined) return undefined;
  // In a linked worktree or a submodule, `.git` is a file that says where the folder is.
  const link = statOf(join(top, ".git"))?.isFile() ? bytesOf(readFile(join(top, ".git"), SMALL_BYTES)) : undefined;
  const folder = /^gitdir: (.+)/.exec(new TextDecoder().decode(link))?.[1] ?? ".git";
  return statOf(resolve(top, folder, "index"));
}

export function isSlowToList(root: string): boolean {
  const top = findUp(root, ".git");
  if (top === undefined) return false;
  // A linked worktree has a file there, and its index elsewhere. A new repository has no index yet.
  return !statOf(join(top, ".git"))?.isDirectory() || (statOf(indexFile(top))?.size ?? 0) >= SMALL_BYTES;
}

/** Leaves out files that are surely tracked, and so never ignored. A split or compressed index hides some. */
export function notSeenInIndex(root: string, paths: readonly string[]): readonly string[] {
  const top = paths.length > 0 && !process.env.GIT_INDEX_FILE ? findUp(root, ".git") : undefined;
  const isWorthIt = top !== undefined && (statOf(indexFile(top))?.size ?? LARGE_BYTES) < LARGE_BYTES;
  const bytes = isWorthIt ? bytesOf(readFile(indexFile(top), LARGE_BYTES)) : undefined;
  if (!top || !bytes) return paths;
  const index = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return paths.filter((path) => {
    // An entry ends with the length of its name in two bytes, the name, and a NUL.
    const name = Buffer.from(within(top, join(root, path)) ?? "");
    return !index.includes(Buffer.concat([Buffer.of(name.length >> 8, name.length), name, Buffer.of(0)]));
  });
}
