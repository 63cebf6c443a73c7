import { LehreError } from "../errors.ts";
import { decodeStrictly } from "../text.ts";
import type { Loaded } from "./read.ts";

export function requireText(content: string | Uint8Array, file: string, { stream = false } = {}): string {
  const text = decodeStrictly(content, { stream });
  if (typeof text === "string") return text;
  throw new LehreError("invalid-file", `cannot read ${file}`, file, [text]);
}

export function requireLoaded<Value>(
  loaded: Loaded<Value>,
  what: string,
  file: string,
): { value: Value; text: string } {
  if (loaded.status === "loaded") return loaded;
  const count = loaded.problems.length;
  const message = `${what} cannot be used: ${count} ${count === 1 ? "problem" : "problems"}`;
  throw new LehreError(what === "the ruleset" ? "invalid-ruleset" : "invalid-file", message, file, loaded.problems);
}
