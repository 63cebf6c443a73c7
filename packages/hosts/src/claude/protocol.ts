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
import type { Payload, Protocol, Reply, Request } from "../protocol/types.ts";
import { applyClaudeEdits, asClaudeSaves } from "./edits.ts";

const hookEventName = "PreToolUse";

export const protocol: Protocol = {
  confidence: () => 1,
  read(event, cwd) {
    switch (event.hook_event_name ?? hookEventName) {
      case hookEventName:
        return toolCall(event.tool_name, asPayload(event.tool_input) ?? {}, cwd);
      case "SessionStart":
        return sessionStart(event);
      case "Stop":
        return sessionStop(event);
      default:
        return NOTHING;
    }
  },

  answer(outcome) {
    switch (outcome.kind) {
      case "neutral":
        return { exitCode: 0 };
      case "advise":
        return { exitCode: 0, json: { hookSpecificOutput: { hookEventName, additionalContext: outcome.text } } };
      case "brief":
        return { exitCode: 0, json: briefed(outcome.text) };
      case "ask":
        return permission("ask", outcome.text);
      case "deny":
        return { ...permission("deny", outcome.text), exitCode: 2, stderr: outcome.text };
      case "review":
        return {
          exitCode: 0,
          json: { decision: outcome.sendBack && "block", reason: outcome.sendBack, systemMessage: outcome.notice },
        };
    }
  },
};

export function briefed(additionalContext: string): object {
  return { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext } };
}

export function permission(permissionDecision: "ask" | "deny", permissionDecisionReason: string): Reply {
  return { exitCode: 0, json: { hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason } } };
}

function toolCall(tool: unknown, input: Payload, cwd: string): Request {
  const { file_path: path, content, edits } = input;
  switch (tool) {
    case "Write":
      return editOf(path, cwd, () =>
        wholeFile(typeof content === "string" ? asClaudeSaves(content, String(path)) : content),
      );
    case "Edit":
      return editOf(path, cwd, (current) => applyClaudeEdits(current(), [input], String(path)));
    case "MultiEdit":
      return editOf(path, cwd, (current) =>
        applyClaudeEdits(current(), Array.isArray(edits) ? edits.map(asPayload) : [undefined], String(path)),
      );
    case "NotebookEdit":
      return editOf(input.notebook_path, cwd, () => ({ unknown: "it edits a notebook's cell" }));
    case "Bash":
      return shellCall(input.command, cwd);
    case "PowerShell":
      return shellCall(input.command, cwd, undefined, "powershell");
    default:
      return otherTool(tool);
  }
}
