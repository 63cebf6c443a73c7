import { join } from "node:path";
import { updateBaseline } from "@lehre/engine";
import { BASELINE_PATH, type BaselineUpdate, baselineText } from "@lehre/schema";
import { writeAtomically } from "../files/write.ts";
import type { Location } from "./location.ts";
import { subjectAt } from "./subject.ts";

export interface BaselineOptions {
  /** Only drop what has been fixed. */
  readonly prune?: boolean;
}

export async function baseline(location: Location, { prune = false }: BaselineOptions): Promise<BaselineUpdate> {
  const { entries, update } = await updateBaseline(await subjectAt(location, { cacheFrom: 1 }), prune);
  if (!prune || update.removed > 0) writeAtomically(join(location.root, BASELINE_PATH), baselineText(entries));
  return update;
}
