import type { Finding, Unit } from "@lehre/schema";
import { unitOwner, unitState } from "@lehre/units";
import { findingOf } from "../evaluate/findings.ts";

/** No write goes into a unit while one that it depends on is open. */
export function orderFindings(
  units: readonly Unit[],
  validated: ReadonlySet<string>,
  paths: readonly string[],
): Finding[] {
  const ownerOf = unitOwner(units);
  return paths.flatMap((path) => {
    const unit = ownerOf(path);
    const open = unit ? unitState(unit, units, validated).blocked_by : [];
    if (!unit || open.length === 0) return [];

    const ready = units.find((each) => open.includes(each.id) && unitState(each, units, validated).state === "ready");
    const authority = {
      id: "lehre/build-order",
      severity: "blocking",
      rationale: unit.reason || "A unit is written against dependencies that have been checked.",
      evaluator: { demand: `unit ${unit.id} is built after ${open.join(", ")}` },
    } as const;
    return findingOf(authority, path, {
      detail: `this file is in unit ${unit.id}, which waits for ${open.join(", ")}`,
      next: `Finish unit ${ready?.id} first, then run \`lehre close ${ready?.id}\`.`,
      subjects: [unit.id],
    });
  });
}
