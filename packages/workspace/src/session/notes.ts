import { basename, dirname, join } from "node:path";
import type { StartNote } from "@lehre/engine/internal";
import { cacheFile, writeToCache } from "../cache/folder.ts";
import { bytesOf, exists, readFile } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { commonGitFolderOf, gitFolderOf } from "../git/branch.ts";
import { dropOldSessions, nameFor } from "./store.ts";

const VERSION = 3;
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
  /** Missing if the session was first seen when it resumed. Then the commit is all that counts as old. */
  readonly note?: StartNote;
  /** An earlier lehre did not note them. */
  readonly linters?: LinterNote;
}

export interface LinterNote {
  readonly commands: readonly string[];
  /** The files that differed from the commit, with the content of those that a linter covers. */
  readonly uncommitted: readonly { readonly path: string; readonly stamp: string; readonly base64?: string }[];
}

function fileOf(root: string, session: string): string {
  const git = commonGitFolderOf(root) && gitFolderOf(root);
  const name = nameFor(`${root}\0${session}`);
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
    dropOldSessions(dirname(file));
  };
  if (commonGitFolderOf(root) === undefined) writeToCache(root, basename(file), write);
  else write();
}
