import type { Host, Payload } from "../host.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";

export const HOSTS: ReadonlyMap<string, Host> = new Map(Object.entries({ claude, codex, gemini, cursor, copilot }));

/** Cursor and Copilot also run Claude Code's settings, so the command alone does not tell who is calling. */
export function hostOf(event: Payload): Host {
  if ("cursor_version" in event || "workspace_roots" in event) return cursor;
  if ("toolName" in event || "sessionId" in event) return copilot;
  if (/^(?:Before|After)[A-Z]/.test(String(event.hook_event_name))) return gemini;
  if ("turn_id" in event || event.tool_name === "apply_patch") return codex;
  return typeof event.timestamp === "string" && !("permission_mode" in event) ? copilot : claude;
}
