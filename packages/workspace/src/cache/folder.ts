import { join } from "node:path";
import { isLink, refuseLinksOut } from "../files/links.ts";
import { exists } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";

export function cacheFile(root: string, name: string): string {
  return join(root, ".lehre", "cache", name);
}

/** Failing to write costs the next run some time, and is no error. Tells whether it wrote. */
export function writeToCache(root: string, name: string, write: (file: string) => void): boolean {
  const file = cacheFile(root, name);
  try {
    refuseLinksOut(root, file);
    if (!exists(join(root, ".lehre")) || isLink(cacheFile(root, "")) || isLink(file)) return false;
    const ignoreFile = cacheFile(root, ".gitignore");
    if (!exists(ignoreFile)) writeAtomically(root, ignoreFile, "*\n", { durable: false });
    write(file);
    return true;
  } catch {
    return false;
  }
}
