import type { LineStatus } from "@lehre/scope";
import { type UnitState, unitState } from "@lehre/units";
import { isBlocking, type Policy } from "../evaluate/policy.ts";

/** What an agent should know of a project before its first write. */
export interface Briefing {
  readonly root: string;
  /** The blocking ones. */
  readonly rules: readonly { readonly id: string; readonly rule: string; readonly rationale: string }[];
  readonly units: readonly (UnitState & { readonly paths: readonly string[] })[];
  /** The open lines of work that bear on what is checked out. */
  readonly lines: readonly Pick<LineStatus, "slug" | "question" | "scope_paths">[];
}

export function briefingOf(
  { ruleset: { units }, rules }: Policy,
  validated: ReadonlySet<string>,
  lines: readonly LineStatus[],
): Omit<Briefing, "root"> {
  return {
    rules: rules.filter(isBlocking).map(({ id, evaluator, rationale }) => ({ id, rule: evaluator.demand, rationale })),
    units: units.map((unit) => ({ ...unitState(unit, units, validated), paths: unit.paths })),
    lines: lines.map(({ slug, question, scope_paths }) => ({ slug, question, scope_paths })),
  };
}
