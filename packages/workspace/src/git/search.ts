import type { Stats } from "node:fs";
import { cacheFile } from "../cache/folder.ts";
import { statOf } from "../files/read.ts";
import { indexStats } from "./index-file.ts";
import { type GitResult, startGit } from "./run.ts";

export const LIST_TRACKED: readonly string[] = ["ls-files", "-z", "-t", "--stage", "--cached"];
export const SEARCH_OPTIONS: readonly string[] = ["--deleted", "--others", "--exclude-standard"];
export const TRACKED_CACHE = "tracked";

/** git's search for untracked and deleted files, which in a large repository takes longer than all the rest of a write. */
export interface Search {
  readonly root: string;
  readonly startedAt: number;
  /** How the index stood then. */
  readonly index: Stats | undefined;
  readonly differences: Promise<GitResult>;
  /** The tracked files too, unless it looked as if the cache had them. */
  readonly tracked: Promise<GitResult> | undefined;
  /** Ends git if it is still running. */
  stop(): void;
}

export function startSearch(root: string, caches: boolean): Search {
  const [startedAt, index] = [Date.now(), indexStats(root)];
  const isCached = caches && index && (statOf(cacheFile(root, TRACKED_CACHE))?.ctimeMs ?? 0) > index.ctimeMs;
  const tracked = isCached ? undefined : startGit(root, LIST_TRACKED);
  const differences = startGit(root, ["ls-files", "-z", "-t", ...SEARCH_OPTIONS]);
  return {
    root,
    startedAt,
    index,
    differences: differences.result,
    tracked: tracked?.result,
    stop() {
      tracked?.stop();
      differences.stop();
    },
  };
}
