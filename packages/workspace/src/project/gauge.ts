import { type SweepReport, sweep } from "@lehre/engine/internal";
import { LehreError, oneOf, type Severity } from "@lehre/schema";
import { selectFiles } from "../files/select.ts";
import { withDiskTree } from "../trees/disk.ts";
import { type CompareOptions, comparedProject } from "./compare.ts";
import type { Location } from "./location.ts";
import { projectAt } from "./state.ts";

export interface GaugeOptions extends CompareOptions {
  /** Files, folders or globs to sweep instead of the whole tree. With none, it is the whole tree. */
  readonly files?: readonly string[];
  /** What `files` are relative to, if it is inside the project. By default, the root. */
  readonly cwd?: string;
  /** Report only this severity, and fail on anything reported. */
  readonly severity?: Severity | "all";
  /** False to neither read nor write `.lehre/cache`. */
  readonly cache?: boolean;
  /** False to report what the baseline has, too. */
  readonly baseline?: boolean;
  /** Fail if the baseline has entries that no longer occur. */
  readonly failOnStale?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export async function gauge(location: Location, options: GaugeOptions): Promise<SweepReport> {
  const { root } = location;
  const { files = [], cwd = root, severity, cache = true } = options;
  oneOf(["blocking", "advisory", "all"], severity ?? "all", "severity");
  const compares = options.since !== undefined || options.staged;
  if (options.acceptWeakening && !compares)
    throw new LehreError("usage", "--accept-weakening goes with --since or --staged");
  if (options.failOnStale && options.baseline === false)
    throw new LehreError("usage", "--fail-on-stale needs the baseline");
  return withDiskTree(root, { cacheFrom: cache ? 1 : undefined, onProgress: options.onProgress }, async (disk) => {
    const project = compares
      ? await comparedProject(location, disk, options)
      : await projectAt(location, disk, options);
    const only = files.length > 0 ? await selectFiles(root, cwd, files, await project.tree.files()) : undefined;
    return sweep({ ...project, only, severity, failOnStale: options.failOnStale });
  });
}
