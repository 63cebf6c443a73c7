import { join } from "node:path";
import { markerPath } from "@lehre/engine";
import type { Unit } from "@lehre/schema";
import { statOf } from "../files/read.ts";

/** Any marker counts, whatever it holds: CI checks the unit itself again. */
export function validatedUnits(root: string, units: readonly Unit[]): Set<string> {
  return new Set(units.filter((unit) => statOf(join(root, markerPath(unit)))?.isFile()).map(({ id }) => id));
}
