import { join } from "node:path";
import type { Unit } from "@lehre/schema";
import { markerPath } from "@lehre/units";
import { statOf } from "../files/read.ts";

/** Any marker counts, whatever it holds: CI checks the unit itself again. */
export function validatedUnits(root: string, units: readonly Unit[]): Set<string> {
  return new Set(units.filter((unit) => statOf(join(root, markerPath(unit)))?.isFile()).map(({ id }) => id));
}
