import { patchCall } from "../patch/edits.ts";
import {
  asPayload,
  editOf,
  NOTHING,
  otherTool,
  sessionStart,
  sessionStop,
  shellCall,
  wholeFile,
} from "../protocol/payload.ts";
import type { Payload, Protocol, Request, Text } from "../protocol/types.ts";
import { NO_FILE, replaceWith, withLineFeeds } from "../text/replace.ts";
import { replacer } from "./edits.ts";
import { dialect } from "./patch.ts";

export const protocol: Protocol = {
  confidence: (event) => {
    if ("toolName" in event || "sessionId" in event) return 5;
    return typeof event.timestamp === "string" && !("permission_mode" in event) ? 2 : 0;
  },
  read(event, cwd) {
    switch (String(event.hook_event_name ?? impliedEvent(event)).toLowerCase()) {
      case "pretooluse":
        return toolCall(event.toolName ?? event.tool_name, argumentsOf(event.toolArgs ?? event.tool_input), cwd);
      case "sessionstart":
        return sessionStart(event);
      case "stop":
      case "agentstop":
        return sessionStop(event);
      default:
        return NOTHING;
    }
  },

  // Copilot denies on any exit code but 0.
  answer(outcome) {
    switch (outcome.kind) {
      case "neutral":
        return { exitCode: 0 };
      case "brief":
      case "advise":
        return { exitCode: 0, json: { additionalContext: outcome.text } };
      case "ask":
      case "deny":
        return { exitCode: 0, json: { permissionDecision: outcome.kind, permissionDecisionReason: outcome.text } };
      case "review":
        return {
          exitCode: 0,
          json: { decision: outcome.sendBack && "block", reason: outcome.sendBack },
          stderr: outcome.notice,
        };
    }
  },
};

/** Copilot's own payloads do not name their event. */
function impliedEvent(event: Payload): string {
  if ("toolName" in event) return "toolResult" in event ? "postToolUse" : "preToolUse";
  if ("stopReason" in event || "stop_hook_active" in event) return "agentStop";
  return "source" in event ? "sessionStart" : "";
}

/** They come as an object, as its JSON, or as the bare text of a patch. */
function argumentsOf(value: unknown): Payload {
  if (typeof value !== "string") return asPayload(value) ?? {};
  try {
    const parsed: unknown = JSON.parse(value);
    return asPayload(parsed) ?? { input: parsed };
  } catch {
    return { input: value };
  }
}

/** Under Claude Code's settings the tools have that agent's names, and their arguments may have either's. */
function toolCall(tool: unknown, input: Payload, cwd: string): Request {
  const path = input.path ?? input.file_path;
  const patch = input.input ?? input.patch ?? input.command;
  const isEditor = tool === "str_replace_editor" || tool === "Edit";
  if (tool === "apply_patch" || (isEditor && path === undefined)) return patchCall(patch, cwd, dialect);
  switch (isEditor ? (input.command ?? "edit") : tool) {
    case "create":
    case "Write":
      return editOf(path, cwd, () => wholeFile(input.file_text ?? input.content));
    case "edit":
    case "str_replace":
      return editOf(path, cwd, (current) =>
        replaceWith(
          replacer,
          current(),
          input.old_str ?? input.old_string,
          input.new_str ?? input.new_string ?? "",
          input.replace_all,
        ),
      );
    case "insert":
      return editOf(path, cwd, (current) => inserted(current(), input.insert_line, input.new_str ?? input.insert_text));
    case "bash":
    case "Bash":
      return shellCall(input.command, cwd);
    case "powershell":
    case "PowerShell":
      return shellCall(input.command, cwd, undefined, "powershell");
    case "view":
      return NOTHING;
    default:
      return isEditor
        ? editOf(path, cwd, () => ({ unknown: "lehre does not know this editor command" }))
        : otherTool(tool);
  }
}

function inserted(current: Text, after: unknown, addition: unknown): Text {
  return withLineFeeds(current, (text) => {
    if (text === null) return NO_FILE;
    const lines = text.split("\n");
    if (typeof addition !== "string" || typeof after !== "number" || after < 0 || after > lines.length) {
      return { unknown: "the tool call names no line of the file, or no text" };
    }
    return lines.toSpliced(after, 0, addition).join("\n");
  });
}
