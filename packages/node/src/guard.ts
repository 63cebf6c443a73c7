// The entry point for hooks: what a write needs, and nothing of the sweep.
import { dirname, join } from "node:path";
import { decodeByMark, MAX_SOURCE_BYTES, RULESET_PATH, type SessionReview, type Verdict } from "@lehre/schema";
import { realPath } from "./files/paths.ts";
import { readFile, type Unreadable } from "./files/read.ts";
import { projectAbove } from "./project/location.ts";
import type { AgentSession } from "./session/session.ts";
import { checkWrite as check, type FileChange, type WriteOptions } from "./write/check.ts";

export type { Finding, SessionReview, Verdict } from "@lehre/schema";
export type { AgentSession, FileChange, Unreadable, WriteOptions };

/** Whether the file at this absolute path is in a project, as given or by its real path. */
export function isPoliced(file: string): boolean {
  return (projectAbove(dirname(file)) ?? projectAbove(dirname(realPath(file)))) !== undefined;
}

/** Judges changes to absolute paths as one write. Each file answers to the project nearest above it. */
export async function checkWrite(changes: readonly FileChange[], options?: WriteOptions): Promise<Verdict> {
  return check(changes, options);
}

/** Whether a line of work binds the files of the project that this folder is in. */
export async function isScopeLocked(folder: string): Promise<boolean> {
  const root = projectAbove(folder);
  return root !== undefined && (await (await import("./lines/locks.ts")).locksHere(root)).length > 0;
}

/** Whether the project that this folder is in wants a person to approve each new rule. */
export function requiresApproval(folder: string): boolean {
  const root = projectAbove(folder);
  return root !== undefined && /"approval"\s*:\s*"required"/.test(String(readForEdit(join(root, RULESET_PATH))));
}

/** A file's text as an agent's editing tool reads it. Undefined if there is no such file. */
export function readForEdit(file: string): string | Unreadable | undefined {
  const content = readFile(file, 4 * MAX_SOURCE_BYTES);
  if (!(content instanceof Uint8Array)) return content;
  if (content.length > 4 * MAX_SOURCE_BYTES) return { unreadable: "it is too large" };
  return decodeByMark(content) ?? new TextDecoder().decode(content);
}

/** Notes, in the cache, how the projects around an agent stand. `continues` keeps an earlier note of this session. */
export async function startSession(session: AgentSession, continues = false): Promise<void> {
  return (await import("./session/session.ts")).startSession(session, continues);
}

/** What the session has added to each project since its start, or since `HEAD` without a note. */
export async function stopSession(session: AgentSession): Promise<SessionReview[]> {
  return (await import("./session/session.ts")).stopSession(session);
}
