import { resolve } from "node:path";
import type { Edit, Payload, Request, ShellCall, Text } from "./types.ts";

export function asPayload(value: unknown): Payload | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Payload) : undefined;
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A tool call that changes the one file at `path`. */
export function editOf(path: unknown, cwd: string, result: (current: () => Text) => Text): Request {
  if (typeof path !== "string" || path === "" || path.includes("\0")) {
    return { kind: "unreadable", because: "the tool call names no file" };
  }
  return { kind: "write", edits: [editAt(resolve(cwd, path), result)] };
}

export function editAt(file: string, result: (current: () => Text) => Text): Edit {
  return { file, result: (read) => result(() => read(file)) };
}

export function shellCall(
  command: unknown,
  cwd: string,
  folder?: unknown,
  dialect: ShellCall["dialect"] = "posix",
): Request {
  const text = Array.isArray(command)
    ? command.map((word) => `'${String(word).replaceAll("'", "'\\''")}'`).join(" ")
    : asText(command);
  if (text === undefined) return { kind: "unreadable", because: "the shell call has no command" };
  return { kind: "shell", command: text, cwd: resolve(cwd, asText(folder) ?? ""), dialect };
}

/** For hosts that use the system's own shell. */
export const NATIVE_SHELL: ShellCall["dialect"] = process.platform === "win32" ? "powershell" : "posix";

export const NOTHING: Request = { kind: "nothing" };

/** For a tool that an adapter does not know. */
export function otherTool(name: unknown): Request {
  return name === undefined ? { kind: "unreadable", because: "it names no tool" } : NOTHING;
}

export function sessionStart({ source }: Payload): Request {
  return { kind: "start", continues: source === "compact" || source === "resume" || source === "fork" };
}

export function sessionStop({ stop_hook_active }: Payload): Request {
  return { kind: "stop", again: stop_hook_active === true };
}

export function wholeFile(content: unknown): Text {
  return asText(content) ?? { unknown: "the tool call carries no content" };
}

export function isUnknown(text: Text): text is Exclude<Text, string | null> {
  return text !== null && typeof text !== "string";
}

/** A tool call in the shape that most hosts send. */
export function toolEvent(hook_event_name: string, tool_name: string, tool_input: object): Payload {
  return { hook_event_name, tool_name, tool_input };
}
