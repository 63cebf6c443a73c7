// Where lehre keeps what it knows of sessions: in git's own folder, which `git clean` leaves alone. Outside git, in the cache.
import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../files/read.ts";

const PREFIX = "session-";
const KEEP_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

export function nameFor(key: string): string {
  return PREFIX + createHash("sha256").update(key).digest("hex").slice(0, 24);
}

export function dropOldSessions(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.startsWith(PREFIX))) {
    const file = join(folder, name);
    if (Date.now() - (statOf(file)?.mtimeMs ?? 0) > KEEP_MILLISECONDS) rmSync(file, { force: true });
  }
}
