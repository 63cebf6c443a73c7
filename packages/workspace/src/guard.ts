// What a hook asks. All that takes long to load is loaded when it is needed.

import { dirname, join } from "node:path";
import type { Briefing, SessionReview } from "@lehre/engine/internal";
import { decodeText, MAX_SOURCE_BYTES, RULESET_PATH } from "@lehre/schema";
import { realPath } from "./files/paths.ts";
import { readFile, type Unreadable } from "./files/read.ts";
import { worktreeMadeAt } from "./git/branch.ts";
import { projectAbove } from "./project/location.ts";
import type { AgentSession } from "./session/review.ts";
import type { StopRecord } from "./session/stops.ts";

/** Whether the file at this absolute path is in a project, as given or by its real path. */
export function isPoliced(file: string): boolean {
  return (projectAbove(dirname(file)) ?? projectAbove(dirname(realPath(file)))) !== undefined;
}

/** Whether a line of work binds the files of the project that this folder is in. */
export async function isScopeLocked(folder: string): Promise<boolean> {
  const root = projectAbove(folder);
  return root !== undefined && (await (await import("./scope/locks.ts")).locksHere(root)).length > 0;
}

/** Whether the project that this folder is in wants a person to approve each new rule. */
export function requiresApproval(folder: string): boolean {
  const root = projectAbove(folder);
  return root !== undefined && /"approval"\s*:\s*"required"/.test(String(readForEdit(join(root, RULESET_PATH))));
}

/** Whether Copilot, which reads the settings in `folder`, reaches lehre for this purpose by hooks of its own. */
export async function copilotHasOwnHook(
  folder: string,
  purpose: "writes" | "shell" | "start" | "stop",
): Promise<boolean> {
  return (await import("./install/repeats.ts")).copilotHasOwnHook(folder, purpose);
}

/** A file's text as an agent's editing tool reads it. Undefined if there is no such file. */
export function readForEdit(file: string): string | Unreadable | undefined {
  const content = readFile(file, 4 * MAX_SOURCE_BYTES);
  if (!(content instanceof Uint8Array)) return content;
  if (content.length > 4 * MAX_SOURCE_BYTES) return { unreadable: "it is too large" };
  return decodeText(content);
}

/** Notes, in the cache, how the projects around an agent stand. `continues` keeps an earlier note of this session. */
export async function startSession(session: AgentSession, continues = false): Promise<void> {
  return (await import("./session/review.ts")).noteSession(session, continues);
}

/** What to tell an agent of the projects around it, before it writes. */
export async function briefSession(session: AgentSession): Promise<Briefing[]> {
  return (await import("./session/review.ts")).briefProjects(session);
}

/** Notes where a tool runs, and which files it edits. The stop needs both to tell what is the session's. */
export async function noteToolCall({ id, folders }: AgentSession, edited: readonly string[] = []): Promise<void> {
  const worktrees = folders.filter((folder) => worktreeMadeAt(folder) !== undefined);
  if (worktrees.length + edited.length === 0) return;
  const { recordEdit, recordVisit } = await import("./session/journal.ts");
  for (const folder of worktrees) recordVisit(id, folder);
  for (const file of edited) recordEdit(id, file);
}

/** What a session's stops have said. */
export async function stopRecord(session: AgentSession): Promise<StopRecord> {
  return (await import("./session/stops.ts")).stopRecordOf(session);
}

/** What the session has added to each project since its start, or since `HEAD` without a note. */
export async function stopSession(session: AgentSession): Promise<SessionReview[]> {
  return (await import("./session/review.ts")).reviewProjects(session);
}
