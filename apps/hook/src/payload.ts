import { resolve } from "node:path";
import type { Edit, Payload, Request, Text } from "./host.ts";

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
  const file = resolve(cwd, path);
  const edit: Edit = { file, result: (read) => result(() => read(file)) };
  return { kind: "write", edits: [edit] };
}

export function wholeFile(content: unknown): Text {
  return asText(content) ?? { unknown: "the tool call carries no content" };
}

export function isUnknown(text: Text): text is Exclude<Text, string | null> {
  return text !== null && typeof text !== "string";
}
