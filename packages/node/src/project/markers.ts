import { join } from "node:path";
import type { Unit } from "@lehre/schema";
import { statOf } from "../files/read.ts";

export function markerPath({ id }: Unit): string {
  return `.lehre/units/${id}.done`;
}

/** Any marker counts, whatever it holds: CI checks the unit itself again. */
export function validatedUnits(root: string, units: readonly Unit[]): Set<string> {
  return new Set(units.filter((unit) => statOf(join(root, markerPath(unit)))?.isFile()).map(({ id }) => id));
}
