import { type ForbiddenModule, forbiddenModules, moduleReached, type ResolvedImport, type Unit } from "@lehre/schema";
import { dependenciesOf, unitOwner } from "./order.ts";

export interface SeamBreach extends ForbiddenModule {
  /** The unit that owns the module. Absent when `must_not_know` forbids it. */
  readonly owner?: string;
}

/** Returns a function that lists what an import in one of the unit's files may not reach. */
export function seamOf(
  unit: Unit,
  units: readonly Unit[],
  version: number,
): (statement: ResolvedImport) => SeamBreach[] {
  const ownerOf = unitOwner(units);
  const reachable = new Set([unit, ...dependenciesOf(unit, units)]);
  const unknowable = forbiddenModules(unit.must_not_know.filter(isModulePattern), [], { version });

  return (statement) => {
    const breaches = new Map<string, SeamBreach>(unknowable(statement).map((each) => [each.subject, each]));
    for (const module of statement.targets.map(moduleReached)) {
      const owner = module.paths.map(ownerOf).find((each) => each !== undefined);
      if (owner && !reachable.has(owner)) breaches.set(module.id, { subject: module.id, module, owner: owner.id });
    }
    return [...breaches.values()];
  };
}

/** The parts of a unit's contract that only a reader can check. */
export function questionsFor(unit: Unit, intent: string | null | undefined): string[] {
  return [
    ...(unit.owns ? [`Does it own this, and only this: ${unit.owns}`] : []),
    ...unit.must_not_know.filter((entry) => !isModulePattern(entry)).map((entry) => `Is it unaware of this: ${entry}`),
    ...(intent ? [`Does it serve the project's intent: ${intent}`] : []),
  ];
}

/** Any other entry of `must_not_know` is prose. */
export function isModulePattern(entry: string): boolean {
  return !/\s/.test(entry);
}
