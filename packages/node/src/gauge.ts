// The entry point for a sweep alone, which starts sooner than the whole library.
import type { SweepReport } from "@lehre/schema";
import { isSlowToList } from "./git/index-file.ts";
import { startSearch } from "./git/search.ts";
import { findProject } from "./project/find.ts";
import type { GaugeOptions } from "./project/gauge.ts";
import { locate, type OpenOptions } from "./project/location.ts";

export { LehreError } from "./errors.ts";
export type { GaugeOptions, OpenOptions, SweepReport };

/** `openProject` and its `gauge` in one call. */
export async function gaugeProject(directory: string, options: OpenOptions & GaugeOptions = {}): Promise<SweepReport> {
  // Nothing is awaited before git starts, unless it must be.
  const location =
    options.deletedSince === undefined ? locate(directory, options) : await findProject(directory, options);
  // git runs while the engine loads. A comparison lists the tree in its own way.
  const isAhead = options.since === undefined && !options.staged && isSlowToList(location.root);
  const search = isAhead ? startSearch(location.root, options.cache ?? true) : undefined;
  try {
    return await (await import("./project/gauge.ts")).gauge(location, options, search);
  } finally {
    search?.stop();
  }
}
