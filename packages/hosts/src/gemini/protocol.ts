import { briefed } from "../claude/protocol.ts";
import {
  asPayload,
  NATIVE_SHELL,
  NOTHING,
  otherTool,
  sessionStart,
  shellCall,
  wholeFile,
} from "../protocol/payload.ts";
import type { Outcome, Payload, Protocol, Request } from "../protocol/types.ts";
import { replaceWith } from "../text/replace.ts";
import { replacer } from "./edits.ts";
import { editOfRepaired } from "./paths.ts";

export const protocol: Protocol = {
  confidence: (event) => (/^(?:Before|After)[A-Z]/.test(String(event.hook_event_name)) ? 4 : 0),
  read(event, cwd) {
    switch (event.hook_event_name ?? "BeforeTool") {
      case "BeforeTool":
        return toolCall(event.tool_name, asPayload(event.tool_input) ?? {}, cwd);
      case "SessionStart":
        return sessionStart(event);
      case "AfterAgent":
        // The flag is false again as soon as the agent has called a tool.
        return { kind: "stop", again: event.stop_hook_active === true || undefined };
      default:
        return NOTHING;
    }
  },
  answer: (outcome) => ({ exitCode: 0, json: jsonOf(outcome) }),
};

function toolCall(tool: unknown, input: Payload, cwd: string): Request {
  switch (tool) {
    case "write_file":
      return editOfRepaired(input.file_path, cwd, false, () => wholeFile(input.content));
    case "replace":
      return editOfRepaired(input.file_path, cwd, input.old_string !== "", (current) =>
        replaceWith(replacer, current(), input.old_string, input.new_string, input.allow_multiple),
      );
    case "run_shell_command":
      return shellCall(input.command, cwd, input.dir_path, NATIVE_SHELL);
    default:
      return otherTool(tool);
  }
}

function jsonOf(outcome: Outcome): object {
  switch (outcome.kind) {
    case "neutral":
      return {};
    case "advise":
      // Before a tool runs, nothing but a denial reaches the model.
      return { systemMessage: outcome.text };
    case "brief":
      return briefed(outcome.text);
    case "ask":
      // Without a person, "ask" waits for ever, and no event tells whether one is there.
      return { decision: "deny", reason: outcome.refusal };
    case "deny":
      return { decision: "deny", reason: outcome.text };
    case "review":
      return { decision: outcome.sendBack && "deny", reason: outcome.sendBack, systemMessage: outcome.notice };
  }
}
