import { fileMatcher, type Unit } from "@lehre/schema";

export interface UnitState {
  readonly id: string;
  readonly validated: boolean;
  /** Its direct and indirect dependencies that are not validated. */
  readonly blocked_by: readonly string[];
  readonly state: "validated" | "blocked" | "ready";
}

/** Returns a function that finds the unit of a file. The first unit that matches owns it. */
export function unitOwner(units: readonly Unit[]): (path: string) => Unit | undefined {
  const owners = units.map((unit) => ({ unit, owns: fileMatcher(unit.paths) }));
  return (path) => owners.find(({ owns }) => owns(path))?.unit;
}

/** The units that `unit` depends on, directly or not, in the ruleset's order. */
export function dependenciesOf(unit: Unit, units: readonly Unit[]): Unit[] {
  const byId = new Map(units.map((each) => [each.id, each]));
  const reached = new Set(unit.depends_on);
  for (const id of reached) for (const next of byId.get(id)?.depends_on ?? []) reached.add(next);
  return units.filter(({ id }) => reached.has(id));
}

export function unitState(unit: Unit, units: readonly Unit[], validated: ReadonlySet<string>): UnitState {
  const blocked_by = dependenciesOf(unit, units)
    .map(({ id }) => id)
    .filter((id) => !validated.has(id));
  const open = blocked_by.length > 0 ? "blocked" : "ready";
  const isValidated = validated.has(unit.id);
  return { id: unit.id, validated: isValidated, blocked_by, state: isValidated ? "validated" : open };
}

export function markerPath({ id }: Unit): string {
  return `.lehre/units/${id}.done`;
}
