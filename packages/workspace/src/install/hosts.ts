import { FIND_UP_COMMAND, LAUNCHER_PATH } from "./launcher.ts";
import type { Agent } from "./targets.ts";

export type Job = "writes" | "shell" | "start" | "stop";

/** How a host is told to run the hook. */
export interface HostSetup {
  /** Where lehre puts its entries. */
  readonly file: string;
  /** More files that can hold entries or switches. */
  readonly others: readonly string[];
  /** What a new file needs beside its hooks. */
  readonly frame?: object;
  readonly events: Readonly<Record<Job, string>>;
  /** The tools that must reach the hook. */
  readonly tools: Readonly<Record<"writes" | "shell", readonly string[]>>;
  entry(matcher: string | undefined, seconds: number): object;
  /** Calls that lehre always refuses. */
  writeProbe(file: string): object;
  shellProbe(command: string): object;
  readonly notes: readonly string[];
}

const CLAUDE_EVENTS = { writes: "PreToolUse", shell: "PreToolUse", start: "SessionStart", stop: "Stop" };
const direct = (host: Agent): string => `node ${LAUNCHER_PATH} --host ${host}`;
const call = (hook_event_name: string, tool_name: string, tool_input: object): object => ({
  hook_event_name,
  tool_name,
  tool_input,
});

export const HOST_SETUPS: Readonly<Record<Exclude<Agent, "opencode">, HostSetup>> = {
  claude: {
    file: ".claude/settings.json",
    others: [".claude/settings.local.json"],
    events: CLAUDE_EVENTS,
    tools: { writes: ["Write", "Edit", "MultiEdit", "NotebookEdit"], shell: ["Bash", "PowerShell"] },
    // No --host: Cursor and Copilot run these settings too, with payloads of their own.
    entry: (matcher, timeout) => ({ matcher, hooks: [{ type: "command", command: FIND_UP_COMMAND, timeout }] }),
    writeProbe: (file_path) => call("PreToolUse", "Write", { file_path, content: "" }),
    shellProbe: (command) => call("PreToolUse", "Bash", { command }),
    notes: [],
  },
  codex: {
    file: ".codex/hooks.json",
    others: [".codex/config.toml"],
    events: CLAUDE_EVENTS,
    tools: { writes: ["apply_patch"], shell: ["Bash"] },
    entry: (matcher, timeout) => ({
      matcher,
      hooks: [{ type: "command", command: `${FIND_UP_COMMAND} -- --host codex`, timeout }],
    }),
    writeProbe: (file) =>
      call("PreToolUse", "apply_patch", { command: `*** Begin Patch\n*** Add File: ${file}\n+\n*** End Patch` }),
    shellProbe: (command) => call("PreToolUse", "Bash", { command }),
    notes: ["Codex skips a new or changed hook until each person has trusted it in /hooks."],
  },
  gemini: {
    file: ".gemini/settings.json",
    others: [],
    events: { writes: "BeforeTool", shell: "BeforeTool", start: "SessionStart", stop: "AfterAgent" },
    tools: { writes: ["write_file", "replace"], shell: ["run_shell_command"] },
    entry: (matcher, seconds) => ({
      matcher: matcher && `^(${matcher})$`,
      hooks: [{ name: "lehre", type: "command", command: direct("gemini"), timeout: seconds * 1000 }],
    }),
    writeProbe: (file_path) => call("BeforeTool", "write_file", { file_path, content: "" }),
    shellProbe: (command) => call("BeforeTool", "run_shell_command", { command }),
    notes: ["Gemini CLI warns each person once of a new or changed project hook."],
  },
  cursor: {
    file: ".cursor/hooks.json",
    others: [],
    frame: { version: 1 },
    // Only this event for the shell can ask the user.
    events: { writes: "preToolUse", shell: "beforeShellExecution", start: "sessionStart", stop: "stop" },
    tools: { writes: ["Write", "Delete"], shell: [] },
    entry: (matcher, timeout) => ({ command: direct("cursor"), matcher, timeout }),
    writeProbe: (file_path) => ({ ...call("preToolUse", "Write", { file_path, content: "" }), cursor_version: "" }),
    shellProbe: (command) => ({ hook_event_name: "beforeShellExecution", command, cursor_version: "" }),
    notes: ["Cursor runs project hooks only in a trusted workspace."],
  },
  copilot: {
    file: ".github/hooks/lehre.json",
    others: [".github/copilot/settings.json", ".github/copilot/settings.local.json"],
    frame: { version: 1 },
    events: { writes: "preToolUse", shell: "preToolUse", start: "sessionStart", stop: "agentStop" },
    tools: { writes: ["create", "edit", "str_replace_editor", "apply_patch"], shell: ["bash", "powershell"] },
    entry: (matcher, timeoutSec) => {
      const command = `${FIND_UP_COMMAND} -- --host copilot`;
      return { type: "command", matcher, bash: command, powershell: command, timeoutSec };
    },
    writeProbe: (path) => ({ toolName: "create", toolArgs: { path, file_text: "" } }),
    shellProbe: (command) => ({ toolName: "bash", toolArgs: { command } }),
    notes: ["Copilot's cloud agent reads hooks from the default branch, and needs lehre installed by its setup steps."],
  },
};

/** lehre's entry for each event. A sweep gets more time than a write. */
export function entriesOf({ events, tools, entry }: HostSetup): Map<string, object> {
  const toolsAt = (event: string): string[] =>
    (["writes", "shell"] as const).flatMap((job) => (events[job] === event ? tools[job] : []));
  const isSweep = (event: string): boolean => event === events.start || event === events.stop;
  return new Map(
    Object.values(events).map((event) => [
      event,
      entry(toolsAt(event).join("|") || undefined, isSweep(event) ? 120 : 30),
    ]),
  );
}
