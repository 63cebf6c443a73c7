import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { scopeFindings } from "@lehre/engine/internal";
import type { Finding } from "@lehre/schema";
import { exists } from "../files/read.ts";
import { locksHere, openLocks } from "../scope/locks.ts";
import type { Start } from "./notes.ts";

/**
 * What the session has changed out of scope. `touched` may hold a person's uncommitted work, and what was done before a
 * line was opened. Neither is the agent's to undo, so only a change that is later than both counts.
 */
export async function changesOutOfScope(
  root: string,
  touched: readonly string[],
  start: Start | undefined,
): Promise<Finding[]> {
  const locks = await locksHere(root);
  if (locks.length === 0) return [];
  const opened = Math.min(...locks.map(({ created }) => Date.parse(created) || 0));
  const from = Math.max(start?.time ?? 0, Math.min(opened, Date.now()));
  const wasGone = new Set(start?.gone);
  const isLater = (path: string): boolean => {
    let present = join(root, path);
    if (!exists(present) && wasGone.has(path)) return false;
    // Removing a file changes the folder that it was in.
    while (!exists(present)) present = dirname(present);
    return lstatSync(present).ctimeMs >= from;
  };
  return scopeFindings(locks, touched).filter(({ path }) => isLater(path ?? ""));
}

/** To change to an older branch lifts a lock, and needs nobody's leave. So the user hears of it. */
export async function leftLines(root: string, start: Start | undefined): Promise<string[]> {
  const binding = (await locksHere(root)).map(({ slug }) => slug);
  return openLocks(root)
    .filter(({ slug }) => start?.lines.includes(slug) && !binding.includes(slug))
    .map((lock) => `the session has left branch ${lock.branch}, so the scope of line ${lock.slug} no longer holds`);
}
