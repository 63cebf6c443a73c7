import { type Build, checkUnit, requireValidated, statusOf } from "@lehre/engine";
import { didYouMean, type Ruleset, type Status, type Unit, type UnitCheck } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { jsonText, writeAtomically } from "../files/write.ts";
import { linterRunner } from "../linters/run.ts";
import { diskTree } from "../trees/disk.ts";
import type { Location } from "./location.ts";
import { markerFile, requireRuleset, validatedUnits } from "./state.ts";

export interface StatusOptions {
  /** Check units again, trusting no marker: these and their dependencies, or all for `true`. */
  readonly requireValidated?: boolean | readonly string[];
}

export async function status(location: Location, { requireValidated: required }: StatusOptions): Promise<Status> {
  const { value: ruleset } = requireRuleset(location);
  const plain = statusOf(ruleset, validatedUnits(location.root, ruleset.units));
  if (!required) return plain;
  const named = required === true ? [] : required.map((id) => unitNamed(id, ruleset));
  return { ...plain, required: await requireValidated(named, await buildOf(location, ruleset)) };
}

export async function close(location: Location, id: string): Promise<UnitCheck> {
  const { value: ruleset } = requireRuleset(location);
  const unit = unitNamed(id, ruleset);
  const check = await checkUnit(unit, await buildOf(location, ruleset));
  if (check.passed) writeAtomically(markerFile(location.root, unit), jsonText({ version: 1, unit: unit.id }));
  return check;
}

function unitNamed(id: string, { units }: Ruleset): Unit {
  const unit = units.find((each) => each.id === id);
  if (unit) return unit;
  const ids = units.map((each) => each.id);
  const others = ids.length > 0 ? `; the units are ${ids.join(", ")}` : "; the ruleset has no units";
  throw new LehreError(`there is no unit ${JSON.stringify(id)}${didYouMean(id, ids) || others}`);
}

async function buildOf({ root }: Location, ruleset: Ruleset): Promise<Build> {
  const tree = diskTree(root);
  const { unreadableDirectories } = await tree.listing();
  return {
    ruleset,
    tree,
    unreadableDirectories,
    runLinter: linterRunner(root),
    validatedUnits: validatedUnits(root, ruleset.units),
  };
}
