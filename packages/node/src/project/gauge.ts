import { sweep } from "@lehre/engine";
import type { Severity, SweepReport } from "@lehre/schema";
import { selectFiles } from "../files/select.ts";
import { linterRunner } from "../linters/run.ts";
import { diskTree } from "../trees/disk.ts";
import type { Location } from "./location.ts";
import { requireRuleset } from "./state.ts";

export interface GaugeOptions {
  /** Files, folders or globs to sweep instead of the whole tree. */
  readonly files?: readonly string[];
  /** What `files` are relative to, if it is inside the project. By default, the root. */
  readonly cwd?: string;
  /** Report only this severity, and fail on anything reported. */
  readonly severity?: Severity | "all";
  /** False to neither read nor write `.lehre/cache`. */
  readonly cache?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export async function gauge(location: Location, options: GaugeOptions): Promise<SweepReport> {
  const { root } = location;
  const { files = [], cwd = root, severity, cache = true, onProgress } = options;
  const { value: ruleset } = requireRuleset(location);
  const tree = diskTree(root, { cacheFrom: cache ? 1 : undefined, onProgress });
  const { files: all, skippedFolders, unreadableDirectories } = await tree.listing();
  const only = files.length > 0 ? await selectFiles(root, cwd, files, all) : undefined;
  return sweep({ ruleset, tree, only, severity, skippedFolders, unreadableDirectories, runLinter: linterRunner(root) });
}
