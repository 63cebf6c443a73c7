// What happened between a session's start and its stop. Hooks run side by side, so each only appends a line.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@lehre/schema";
import { cacheFile, writeToCache } from "../cache/folder.ts";
import { realPath, repositoryTop } from "../files/paths.ts";
import { bytesOf, readFile } from "../files/read.ts";
import { commonGitFolderOf } from "../git/branch.ts";
import { projectAbove } from "../project/location.ts";
import { nameFor } from "./store.ts";

const MAX_BYTES = 64 * 1024 * 1024;

/**
 * - `edited`: a file that an editing tool was let through to.
 * - `visited`: a linked worktree in which a tool ran.
 * - `stopped`: whether the agent was `sent back` or let go.
 * - `told`: a notice that the agent was asked to pass on.
 */
export type Topic = "edited" | "visited" | "stopped" | "told";

const nameOf = (session: string, topic: Topic): string => `${nameFor(session)}.${topic}-1`;

/** All the worktrees of a repository share it. */
function fileOf(folder: string, name: string): string | undefined {
  const git = commonGitFolderOf(folder);
  if (git !== undefined) return join(git, "lehre", name);
  const root = projectAbove(folder);
  return root && cacheFile(root, name);
}

/** Tells whether it wrote. A journal that cannot be kept must not hold up the agent. */
export function record(folder: string, session: string, topic: Topic, entry: string): boolean {
  const [name, real] = [nameOf(session, topic), realPath(folder)];
  const append = (file: string): void => appendFileSync(file, `${encodeURIComponent(entry)}\n`);
  const git = commonGitFolderOf(real);
  if (git === undefined) {
    const root = projectAbove(real);
    return root !== undefined && writeToCache(root, name, append);
  }
  try {
    mkdirSync(join(git, "lehre"), { recursive: true });
    append(join(git, "lehre", name));
    return true;
  } catch {
    return false;
  }
}

/** Oldest first. */
export function recorded(folder: string, session: string, topic: Topic): string[] {
  const file = fileOf(realPath(folder), nameOf(session, topic));
  const lines = decodeText((file && bytesOf(readFile(file, MAX_BYTES))) || "").split("\n");
  return lines.slice(0, -1).flatMap((line) => {
    try {
      return decodeURIComponent(line);
    } catch {
      return [];
    }
  });
}

export function recordEdit(session: string, file: string): void {
  const real = realPath(file);
  if (projectAbove(dirname(real)) !== undefined) record(dirname(real), session, "edited", real);
}

export function recordVisit(session: string, folder: string): void {
  const top = repositoryTop(realPath(folder));
  if (top !== undefined && !recorded(top, session, "visited").includes(top)) record(top, session, "visited", top);
}
