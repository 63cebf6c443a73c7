import { type Build, checkUnit, requireValidated, type Status, statusOf, type UnitCheck } from "@lehre/engine/internal";
import { didYouMean, LehreError, type Ruleset, type Unit } from "@lehre/schema";
import { markerPath } from "@lehre/units";
import { jsonText, writeAtomically } from "../files/write.ts";
import { openLines } from "../scope/folder.ts";
import { diskTree } from "../trees/disk.ts";
import { requireRuleset } from "./documents.ts";
import type { Location } from "./location.ts";
import { validatedUnits } from "./markers.ts";
import { projectAt } from "./state.ts";

export interface StatusOptions {
  /** Check units again, trusting no marker: these and their dependencies, or all for `true`. */
  readonly requireValidated?: boolean | readonly string[];
  /** False to run no linter, and leave its rule not evaluated. */
  readonly linters?: boolean;
}

export async function status(
  location: Location,
  { requireValidated: required, linters }: StatusOptions,
): Promise<Status> {
  const { value: ruleset } = requireRuleset(location);
  const plain = {
    ...statusOf(ruleset, validatedUnits(location.root, ruleset.units)),
    lines: await openLines(location.root),
  };
  if (!required) return plain;
  const build = await buildOf(location, linters);
  const named = required === true ? [] : required.map((id) => unitNamed(id, build.ruleset));
  return { ...plain, required: await requireValidated(named, build) };
}

export async function close(location: Location, id: string): Promise<UnitCheck> {
  const build = await buildOf(location);
  const unit = unitNamed(id, build.ruleset);
  const check = await checkUnit(unit, build);
  if (check.passed) writeAtomically(location.root, markerPath(unit), jsonText({ version: 1, unit: unit.id }));
  return check;
}

function unitNamed(id: string, { units }: Ruleset): Unit {
  const unit = units.find((each) => each.id === id);
  if (unit) return unit;
  const ids = units.map((each) => each.id);
  const others = ids.length > 0 ? `; the units are ${ids.join(", ")}` : "; the ruleset has no units";
  throw new LehreError("not-found", `there is no unit ${JSON.stringify(id)}${didYouMean(id, ids) || others}`);
}

async function buildOf(location: Location, linters?: boolean): Promise<Build> {
  const project = await projectAt(location, diskTree(location.root), { linters });
  return { ...project, validatedUnits: validatedUnits(location.root, project.ruleset.units) };
}
