import type { Verdict } from "@lehre/engine/internal";
import { isSourcePath } from "@lehre/schema";
import type { Location } from "../project/location.ts";

export type FileChange =
  /** The whole file as it would be. Null is a deletion. */
  | { readonly path: string; readonly content: string | Uint8Array | null }
  /** An edit whose result cannot be rebuilt, and why. It passes only where no blocking rule reads the content. */
  | { readonly path: string; readonly unknown: string };

export interface WriteOptions {
  /** The change is on the disk already, so compare it with `HEAD`. */
  readonly landed?: boolean;
  /** How long reading the import graph may take, 10 by default. After that the write is denied, and the progress kept. */
  readonly seconds?: number;
}

/** Judges changes to absolute paths as one write. Each file answers to the project nearest above it. */
export async function checkWrite(
  changes: readonly FileChange[],
  options: WriteOptions & { readonly home?: Location } = {},
): Promise<Verdict> {
  // git is the last to finish, so it starts before the engine is even loaded.
  const hasSource = changes.some(({ path }) => isSourcePath(path));
  const root = hasSource ? (await import("./forecast.ts")).likelyToBeListed(changes) : undefined;
  const search = root === undefined ? undefined : (await import("../git/search.ts")).startSearch(root, true);
  try {
    return await (await import("./judge.ts")).judgeWrite(changes, { ...options, search });
  } finally {
    search?.stop();
  }
}
