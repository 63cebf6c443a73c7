import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { LEHRE } from "./scratch.ts";

export const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const signed = (sign, text) =>
  text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => sign + line);
const patchFor = ({ path, content, old, replacement }) =>
  old === undefined
    ? patch(`*** Add File: ${path}`, ...signed("+", content))
    : patch(`*** Update File: ${path}`, "@@", ...signed("-", old), ...signed("+", replacement));

const claudeAnswer = ({ hookSpecificOutput: answer = {}, decision, reason, systemMessage }) => ({
  decision: answer.permissionDecision,
  text: answer.permissionDecisionReason ?? answer.additionalContext,
  sendBack: decision === "block" ? reason : undefined,
  notice: systemMessage,
});
const claudeSession = {
  start: (session_id, source = "startup") => ({ hook_event_name: "SessionStart", session_id, source }),
  stop: (session_id, again) => ({ hook_event_name: "Stop", session_id, stop_hook_active: again }),
};
const tool = (hook_event_name) => (tool_name, tool_input) => ({ hook_event_name, tool_name, tool_input });
const [preToolUse, beforeTool, cursorTool] = ["PreToolUse", "BeforeTool", "preToolUse"].map(tool);
const copilotTool = (toolName, args) => ({
  toolName,
  toolArgs: typeof args === "string" ? args : JSON.stringify(args),
});

/** How each host words an edit, a shell call, a start and a stop, and where it looks for the answer. */
export const HOSTS = {
  claude: {
    common: { permission_mode: "default" },
    edit: ({ path: file_path, content, old, replacement }) =>
      old === undefined
        ? preToolUse("Write", { file_path, content })
        : preToolUse("Edit", { file_path, old_string: old, new_string: replacement }),
    shell: (command) => preToolUse("Bash", { command }),
    ...claudeSession,
    answer: claudeAnswer,
  },
  codex: {
    common: { turn_id: "t" },
    edit: (edit) => preToolUse("apply_patch", { command: patchFor(edit) }),
    shell: (command) => preToolUse("Bash", { command }),
    ...claudeSession,
    answer: claudeAnswer,
  },
  gemini: {
    common: { timestamp: "2026-01-01T00:00:00Z" },
    edit: ({ path: file_path, content, old, replacement }) =>
      old === undefined
        ? beforeTool("write_file", { file_path, content })
        : beforeTool("replace", { file_path, old_string: old, new_string: replacement }),
    shell: (command) => beforeTool("run_shell_command", { command }),
    start: claudeSession.start,
    stop: (...args) => ({ ...claudeSession.stop(...args), hook_event_name: "AfterAgent" }),
    answer: ({ decision, reason, systemMessage, hookSpecificOutput }) => ({
      decision,
      text: reason ?? systemMessage ?? hookSpecificOutput?.additionalContext,
      sendBack: decision === "deny" ? reason : undefined,
      notice: systemMessage,
    }),
  },
  cursor: {
    common: { cursor_version: "2" },
    edit: ({ path: file_path, content, old, replacement }, current) =>
      cursorTool("Write", {
        file_path,
        content: content ?? current.replaceAll("\r\n", "\n").replace(old, () => replacement),
      }),
    shell: (command) => ({ hook_event_name: "beforeShellExecution", command }),
    start: (conversation_id) => ({ hook_event_name: "sessionStart", conversation_id }),
    stop: (conversation_id, again) => ({
      hook_event_name: "stop",
      conversation_id,
      status: "completed",
      loop_count: Number(again),
    }),
    answer: (json, stderr) => ({
      decision: json.permission,
      text: json.agent_message ?? json.additional_context,
      sendBack: json.followup_message,
      notice: stderr,
    }),
  },
  copilot: {
    common: { sessionId: "s" },
    edit: ({ path, content, old, replacement }) =>
      old === undefined
        ? copilotTool("create", { path, file_text: content })
        : copilotTool("edit", { path, old_str: old, new_str: replacement }),
    shell: (command) => copilotTool("bash", { command }),
    start: (sessionId) => ({ sessionId, source: "new" }),
    stop: (sessionId, again) => ({ sessionId, stopReason: "end_turn", stop_hook_active: again }),
    answer: (json, stderr) => ({
      ...claudeAnswer(json),
      decision: json.permissionDecision,
      text: json.permissionDecisionReason ?? json.additionalContext,
      notice: stderr,
    }),
  },
};

/** Sends an event to the built hook. Without `named`, the hook has to recognise the host. */
export function send(scratch, host, event, { named = true, ...options } = {}) {
  const input = JSON.stringify({ ...HOSTS[host].common, cwd: scratch.root, ...event });
  const { status, stdout, stderr } = scratch.run(["hook", ...(named ? ["--host", host] : [])], { input, ...options });
  const answer = HOSTS[host].answer(JSON.parse(stdout || "{}"), stderr || undefined);
  expect(status).toBe(host === "claude" && answer.decision === "deny" ? 2 : 0);
  return answer;
}

const opencode = () => createRequire(import.meta.url)(join(dirname(LEHRE), "opencode.cjs"));
const outcomeOf = (call) =>
  call.then(
    (text) => ({ decision: undefined, text }),
    ({ message }) => ({ decision: "deny", text: message }),
  );

export async function throughOpenCode1(scratch, name, args) {
  const hooks = await opencode().server({ directory: scratch.root });
  const [call, result] = [{ tool: name, callID: "c" }, { output: "" }];
  const running = hooks["tool.execute.before"](call, { args }).then(() => hooks["tool.execute.after"](call, result));
  return outcomeOf(running.then(() => result.output.trim() || undefined));
}

async function throughOpenCode2(scratch, name, input) {
  const hooks = {};
  await opencode().setup({
    location: { directory: scratch.root },
    tool: { hook: (event, handler) => Object.assign(hooks, { [event]: handler }) },
  });
  return outcomeOf(hooks["execute.before"]({ tool: name, input }));
}

const openCodeEdit = (key, { path, content, old, replacement }) =>
  old === undefined
    ? ["write", { [key]: path, content }]
    : ["edit", { [key]: path, oldString: old, newString: replacement }];

/** Every way in which an edit can reach lehre. */
export const ADAPTERS = {
  ...Object.fromEntries(
    Object.entries(HOSTS).flatMap(([host, { edit: eventFor }]) =>
      [true, false].map((named) => [
        named ? host : `${host}, recognised`,
        (scratch, edit) =>
          send(scratch, host, eventFor(edit, scratch.has(edit.path) ? scratch.read(edit.path) : ""), { named }),
      ]),
    ),
  ),
  "codex, in a here-document": (scratch, edit) =>
    send(scratch, "codex", HOSTS.codex.shell(`cd src && cd .. && apply_patch <<'EOF'\n${patchFor(edit)}\nEOF\n`)),
  "codex, through a pipe": (scratch, edit) =>
    send(scratch, "codex", HOSTS.codex.shell(`cat <<'EOF' | apply_patch\n${patchFor(edit)}\nEOF`)),
  "copilot, as a patch": (scratch, edit) => send(scratch, "copilot", copilotTool("apply_patch", patchFor(edit))),
  "copilot, under Claude's settings": (scratch, edit) => {
    const { toolName, toolArgs } = HOSTS.copilot.edit(edit);
    const event = {
      ...preToolUse(toolName === "create" ? "Write" : "Edit", JSON.parse(toolArgs)),
      sessionId: undefined,
      timestamp: "2026-01-01T00:00:00Z",
    };
    return send(scratch, "copilot", event, { named: false });
  },
  "opencode 1": (scratch, edit) => throughOpenCode1(scratch, ...openCodeEdit("filePath", edit)),
  "opencode 1, as a patch": (scratch, edit) => throughOpenCode1(scratch, "apply_patch", { patchText: patchFor(edit) }),
  "opencode 2": (scratch, edit) => throughOpenCode2(scratch, ...openCodeEdit("path", edit)),
};
