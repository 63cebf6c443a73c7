// The entry point for a sweep alone, which starts sooner than the whole library.
import type { SweepReport } from "@lehre/engine/internal";
import { findProject, type GaugeOptions, gauge, type OpenOptions } from "@lehre/workspace";

export { LehreError } from "@lehre/schema";
export type { GaugeOptions, OpenOptions, SweepReport };

/** `openProject` and its `gauge` in one call. */
export async function gaugeProject(directory: string, options: OpenOptions & GaugeOptions = {}): Promise<SweepReport> {
  return gauge(await findProject(directory, options), options);
}
