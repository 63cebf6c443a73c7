import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LINES_PATH, MAX_RULESET_BYTES } from "@lehre/schema";
import { CLOSED_FILE, type Lock, lockOf, STATE_FILE } from "@lehre/scope";
import { readFile, statOf } from "../files/read.ts";

export function slugsIn(root: string): string[] {
  const folder = join(root, LINES_PATH);
  if (!statOf(folder)?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name)
    .sort();
}

/** The locks of those of the lines that are open, whatever their branch. */
export function openLocks(root: string, slugs: readonly string[] = slugsIn(root)): Lock[] {
  const folder = join(root, LINES_PATH);
  return slugs.flatMap((slug) => {
    const state = existsSync(`${folder}/${slug}/${CLOSED_FILE}`)
      ? undefined
      : readFile(join(folder, slug, STATE_FILE), MAX_RULESET_BYTES);
    return (state && lockOf(slug, state instanceof Uint8Array ? state : "")) ?? [];
  });
}

/** Those that hold on what is checked out. */
export async function locksHere(root: string): Promise<Lock[]> {
  const locks = openLocks(root);
  return locks.length > 0 ? locks.filter(await bindsHere(root)) : [];
}

/** A line binds its own branch, and those that are made from it while the line is open. Outside git it always binds. */
export async function bindsHere(root: string): Promise<(lock: Lock) => boolean> {
  const here = await (await import("../git/branch.ts")).currentBranch(root);
  const { growsOutOf, wasMadeFrom } = await import("../git/descent.ts");
  return ({ slug, branch, created }) =>
    branch === null ||
    here === null ||
    branch === here ||
    wasMadeFrom(root, here, branch, Date.parse(created) || 0) ||
    growsOutOf(root, branch, `${LINES_PATH}/${slug}/${STATE_FILE}`, here === "HEAD");
}
