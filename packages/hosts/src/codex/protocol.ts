import { protocol as claude, permission } from "../claude/protocol.ts";
import { patchCall } from "../patch/edits.ts";
import { asPayload } from "../protocol/payload.ts";
import type { Protocol } from "../protocol/types.ts";

/** Codex speaks Claude Code's protocol, apart from its editing tool and from asking. */
export const protocol: Protocol = {
  confidence: (event) => ("turn_id" in event || event.tool_name === "apply_patch" ? 3 : 0),
  read(event, cwd) {
    // `codex exec` prints no hook's message, and its events look like any others.
    if (event.hook_event_name === "Stop")
      return {
        kind: "stop",
        again: event.stop_hook_active === true,
        hidesNotices: true,
      };
    const isPatch = event.tool_name === "apply_patch" && (event.hook_event_name ?? "PreToolUse") === "PreToolUse";
    return isPatch ? patchCall(asPayload(event.tool_input)?.command, cwd) : claude.read(event, cwd);
  },

  answer(outcome, event) {
    // Codex takes "ask" for a failed hook, and goes ahead.
    if (outcome.kind === "ask") return permission("deny", outcome.refusal);
    return outcome.kind === "deny" ? permission("deny", outcome.text) : claude.answer(outcome, event);
  },
};
