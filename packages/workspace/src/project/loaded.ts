import { LehreError, type Loaded } from "@lehre/schema";
import { within } from "../files/paths.ts";
import type { Location } from "./location.ts";

export function rulesetName({ root, rulesetFile }: Location): string {
  return within(root, rulesetFile) ?? rulesetFile;
}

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
