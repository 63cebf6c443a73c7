import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { StartNote } from "@lehre/engine";
import { cacheFile, writeToCache } from "../cache/folder.ts";
import { readCache, writeCache } from "../cache/store.ts";
import { findUp } from "../files/paths.ts";
import { statOf } from "../files/read.ts";

const FORMAT = "session-2";
const PREFIX = "session-";
const KEEP_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;

export interface Start {
  /** Null outside git, and before the first commit. */
  readonly commit: string | null;
  /** In milliseconds. */
  readonly time: number;
  /** Files of the commit that were deleted already. */
  readonly gone: readonly string[];
  readonly branch: string | null;
  readonly note: StartNote;
}

function nameOf(session: string): string {
  return PREFIX + createHash("sha256").update(session).digest("hex").slice(0, 24);
}

/** The nearest project, from `folder` upwards, that has a note of this session. */
export function notedAbove(folder: string, session: string): string | undefined {
  return findUp(folder, cacheFile("", nameOf(session)));
}

export function readStart(root: string, session: string): Start | undefined {
  const text = readCache(root, nameOf(session), FORMAT);
  return text === undefined ? undefined : JSON.parse(text);
}

export function writeStart(root: string, session: string, start: Start): void {
  writeCache(root, nameOf(session), FORMAT, JSON.stringify(start));
  writeToCache(root, nameOf(session), () => {
    const folder = cacheFile(root, "");
    for (const name of readdirSync(folder).filter((each) => each.startsWith(PREFIX))) {
      const file = join(folder, name);
      if (Date.now() - (statOf(file)?.mtimeMs ?? 0) > KEEP_MILLISECONDS) rmSync(file, { force: true });
    }
  });
}
