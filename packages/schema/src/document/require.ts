import { LehreError } from "../errors.ts";
import type { Loaded } from "./read.ts";

export function requireLoaded<Value>(
  loaded: Loaded<Value>,
  what: string,
  file: string,
): { value: Value; text: string } {
  if (loaded.status === "loaded") return loaded;
  const count = loaded.problems.length;
  throw new LehreError(
    `${what} cannot be used: ${count} ${count === 1 ? "problem" : "problems"}`,
    file,
    loaded.problems,
  );
}
