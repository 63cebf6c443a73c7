import type { Weakening } from "@lehre/schema";
import { markerPath } from "@lehre/units";
import type { Subject } from "../inspect.ts";
import type { Snapshot } from "../snapshot.ts";
import { checkUnit } from "../unit-check.ts";

/** The units that count as validated only since `then`, and do not pass. */
export async function unearnedMarkers(then: Snapshot, subject: Subject): Promise<Weakening[]> {
  const [oldFiles, files] = [new Set(await then.tree.files()), new Set(await subject.tree.files())];
  const oldUnits = then.ruleset?.status === "loaded" ? then.ruleset.value.units : [];
  const wereValidated = new Set(oldUnits.filter((unit) => oldFiles.has(markerPath(unit))).map(({ id }) => id));
  const marked = subject.ruleset.units.filter((unit) => files.has(markerPath(unit)));
  const build = { ...subject, validatedUnits: new Set(marked.map(({ id }) => id)) };
  const weakenings: Weakening[] = [];
  for (const unit of marked.filter(({ id }) => !wereValidated.has(id))) {
    const detail = `unit ${unit.id} is marked as validated, but does not pass: \`lehre close ${unit.id}\` says why`;
    if (!(await checkUnit(unit, build)).passed) weakenings.push({ path: markerPath(unit), line: null, detail });
  }
  return weakenings;
}
