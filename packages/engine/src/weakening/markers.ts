import { markerPath } from "@lehre/units";
import type { Snapshot } from "../compare/snapshot.ts";
import type { ProjectState } from "../sweep/inspect.ts";
import { checkUnit } from "../units/check.ts";
import type { Weakening } from "./weakening.ts";

/** The units that count as validated only since `then`, and do not pass. */
export async function unearnedMarkers(then: Snapshot, project: ProjectState): Promise<Weakening[]> {
  const [oldFiles, files] = [new Set(await then.tree.files()), new Set(await project.tree.files())];
  const oldUnits = then.ruleset?.status === "loaded" ? then.ruleset.value.units : [];
  const wereValidated = new Set(oldUnits.filter((unit) => oldFiles.has(markerPath(unit))).map(({ id }) => id));
  const marked = project.ruleset.units.filter((unit) => files.has(markerPath(unit)));
  const build = { ...project, validatedUnits: new Set(marked.map(({ id }) => id)) };
  const weakenings: Weakening[] = [];
  for (const unit of marked.filter(({ id }) => !wereValidated.has(id))) {
    const detail = `unit ${unit.id} is marked as validated, but does not pass: \`lehre close ${unit.id}\` says why`;
    if (!(await checkUnit(unit, build)).passed) weakenings.push({ path: markerPath(unit), line: null, detail });
  }
  return weakenings;
}
