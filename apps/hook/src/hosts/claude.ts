import { applyClaudeEdits, asClaudeSaves } from "../edits/claude.ts";
import type { Host } from "../host.ts";
import { asPayload, editOf, wholeFile } from "../payload.ts";

export const claude: Host = {
  read(event, cwd) {
    if ((event.hook_event_name ?? "PreToolUse") !== "PreToolUse") return { kind: "nothing" };
    const input = asPayload(event.tool_input) ?? {};
    const { file_path: path, content, edits } = input;
    switch (event.tool_name) {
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
      case undefined:
        return { kind: "unreadable", because: "it names no tool" };
      default:
        return { kind: "nothing" };
    }
  },

  answer(outcome) {
    const hookEventName = "PreToolUse";
    switch (outcome.kind) {
      case "neutral":
        return { exitCode: 0 };
      case "advise":
        return { exitCode: 0, json: { hookSpecificOutput: { hookEventName, additionalContext: outcome.text } } };
      case "deny": {
        const decision = { hookEventName, permissionDecision: "deny", permissionDecisionReason: outcome.text };
        return { exitCode: 2, json: { hookSpecificOutput: decision }, stderr: outcome.text };
      }
    }
  },
};
