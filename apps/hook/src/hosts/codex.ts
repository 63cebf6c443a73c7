import type { Host } from "../host.ts";
import { patchCall } from "../patch/edits.ts";
import { asPayload } from "../payload.ts";
import { claude, permission } from "./claude.ts";

/** Codex speaks Claude Code's protocol, apart from its editing tool and from asking. */
export const codex: Host = {
  read(event, cwd) {
    const isPatch = event.tool_name === "apply_patch" && (event.hook_event_name ?? "PreToolUse") === "PreToolUse";
    return isPatch ? patchCall(asPayload(event.tool_input)?.command, cwd) : claude.read(event, cwd);
  },

  answer(outcome, event) {
    // Codex takes "ask" for a failed hook, and goes ahead.
    if (outcome.kind === "ask") return permission("deny", outcome.refusal);
    return outcome.kind === "deny" ? permission("deny", outcome.text) : claude.answer(outcome, event);
  },
};
