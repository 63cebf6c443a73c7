import {
  asPayload,
  editOf,
  NATIVE_SHELL,
  NOTHING,
  otherTool,
  sessionStart,
  shellCall,
  wholeFile,
} from "../protocol/payload.ts";
import type { Payload, Protocol, Reply, Request } from "../protocol/types.ts";
import { exactly, replaceWith } from "../text/replace.ts";

export const protocol: Protocol = {
  confidence: (event) => ("cursor_version" in event || "workspace_roots" in event ? 6 : 0),
  read(event, cwd) {
    // An event may come under Claude Code's spelling, when Cursor runs that agent's settings.
    switch (String(event.hook_event_name ?? "preToolUse").toLowerCase()) {
      case "pretooluse":
        return toolCall(event.tool_name, asPayload(event.tool_input) ?? {}, cwd);
      case "beforeshellexecution":
        return shellCall(event.command, cwd, undefined, NATIVE_SHELL);
      case "sessionstart":
        return sessionStart(event);
      case "stop":
        // An agent that the user has stopped is not sent back.
        return {
          kind: "stop",
          again:
            Number(event.loop_count) > 0 ||
            event.stop_hook_active === true ||
            (event.status ?? "completed") !== "completed",
        };
      default:
        return NOTHING;
    }
  },

  answer(outcome, event) {
    switch (outcome.kind) {
      case "neutral":
        return { exitCode: 0, json: {} };
      case "brief":
      case "advise":
        return { exitCode: 0, json: { additional_context: outcome.text } };
      case "ask":
        return event.hook_event_name === "beforeShellExecution"
          ? permission("ask", outcome.text)
          : permission("deny", outcome.refusal);
      case "deny":
        return permission("deny", outcome.text);
      case "review":
        return { exitCode: 0, json: { followup_message: outcome.sendBack }, stderr: outcome.notice };
    }
  },
};

function permission(decision: "ask" | "deny", text: string): Reply {
  return { exitCode: 0, json: { permission: decision, user_message: text, agent_message: text } };
}

function toolCall(tool: unknown, input: Payload, cwd: string): Request {
  const path = input.file_path ?? input.path;
  switch (tool) {
    case "Write":
      return editOf(path, cwd, (current) =>
        "old_string" in input && !("content" in input)
          ? replaceWith(exactly, current(), input.old_string, input.new_string, input.replace_all)
          : wholeFile(input.content),
      );
    case "Delete":
      return editOf(path, cwd, () => null);
    case "Shell":
      return shellCall(input.command, cwd, input.working_directory ?? input.cwd, NATIVE_SHELL);
    default:
      return otherTool(tool);
  }
}
