import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { StartNote } from "@lehre/engine/internal";
import { cacheFile, writeToCache } from "../cache/folder.ts";
import { bytesOf, exists, readFile, statOf } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { gitFolderOf } from "../git/branch.ts";

const VERSION = 3;
const PREFIX = "session-";
const KEEP_MILLISECONDS = 30 * 24 * 60 * 60 * 1000;
const MAX_BYTES = 400 * 1024 * 1024;

export interface Start {
  /** Null outside git, and before the first commit. */
  readonly commit: string | null;
  /** In milliseconds. */
  readonly time: number;
  /** Files of the commit that were deleted already. */
  readonly gone: readonly string[];
  /** The lines of work that bound it. */
  readonly lines: readonly string[];
  readonly note: StartNote;
}

/** In git's own folder, which `git clean` leaves alone. Outside git, in the cache. */
function fileOf(root: string, session: string): string {
  const git = gitFolderOf(root);
  const name = PREFIX + createHash("sha256").update(`${root}\0${session}`).digest("hex").slice(0, 24);
  return git === undefined ? cacheFile(root, name) : join(git, "lehre", name);
}

/** The nearest project, from `folder` upwards, that has a note of this session. */
export function notedAbove(folder: string, session: string): string | undefined {
  if (exists(fileOf(folder, session))) return folder;
  return dirname(folder) === folder ? undefined : notedAbove(dirname(folder), session);
}

export function readStart(root: string, session: string): Start | undefined {
  try {
    const stored = JSON.parse(new TextDecoder().decode(bytesOf(readFile(fileOf(root, session), MAX_BYTES))));
    return stored.version === VERSION ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function writeStart(root: string, session: string, start: Start): void {
  const file = fileOf(root, session);
  const write = (): void => {
    writeAtomically(dirname(file), file, JSON.stringify({ version: VERSION, ...start }));
    for (const name of readdirSync(dirname(file)).filter((each) => each.startsWith(PREFIX))) {
      const other = join(dirname(file), name);
      if (Date.now() - (statOf(other)?.mtimeMs ?? 0) > KEEP_MILLISECONDS) rmSync(other, { force: true });
    }
  };
  if (gitFolderOf(root) === undefined) writeToCache(root, basename(file), write);
  else write();
}
