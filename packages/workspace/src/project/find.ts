import { type Location, locate, type OpenOptions } from "./location.ts";

/** Like `locate`, but it also finds a project that only git's history still has. */
export async function findProject(directory: string, options: OpenOptions): Promise<Location> {
  const { deletedSince: since, ruleset, searchUp = true } = options;
  const deleted =
    since === undefined || ruleset
      ? undefined
      : (await import("./compare.ts")).deletedProject(directory, since, searchUp);
  return deleted ?? locate(directory, options);
}
