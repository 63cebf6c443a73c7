import type { Finding, Ruleset, Unit } from "@lehre/schema";
import type { LineStatus } from "@lehre/scope";
import { dependenciesOf, questionsFor, type UnitState, unitOwner, unitState } from "@lehre/units";
import { tallyBaseline } from "../baseline/entries.ts";
import { beyond } from "../compare/tally.ts";
import { inReadingOrder } from "../evaluate/findings.ts";
import { isBlocking, policyOf } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import { inspect, type ProjectState } from "../sweep/inspect.ts";
import { seamRules } from "./seam.ts";

export interface UnitCheck {
  readonly unit: string;
  readonly passed: boolean;
  /** What stands in the way apart from findings: no files, an open dependency, something not evaluated. */
  readonly obstacles: readonly string[];
  readonly findings: readonly Finding[];
  /** What no machine can check, for a reader. */
  readonly questions: readonly string[];
}

export interface Status {
  readonly mode: Ruleset["mode"];
  readonly rules: number;
  readonly units: readonly UnitState[];
  /** The open lines of work. */
  readonly lines: readonly LineStatus[];
  /** Present when validated units were required. */
  readonly required?: { readonly passed: boolean; readonly checks: readonly UnitCheck[] };
}

export interface Build extends ProjectState {
  readonly validatedUnits: ReadonlySet<string>;
}

/** Whether a unit has earned its marker. */
export async function checkUnit(unit: Unit, build: Build): Promise<UnitCheck> {
  const { ruleset, tree } = build;
  const policy = policyOf(ruleset, tree.languages);
  const ownerOf = unitOwner(ruleset.units);
  const owned = (await tree.files()).filter((path) => ownerOf(path) === unit);
  const rules = [...policy.rules.filter(isBlocking), ...seamRules(policy)];
  const { paths, gaps, unevaluatedRules, ...inspection } = await inspect({ ...policy, rules }, build, owned);

  const findings = await presented(
    beyond(inspection.findings.toSorted(inReadingOrder), tallyBaseline(build.baseline)),
    tree,
    owned,
  );
  const someFiles = tree.languages.map(({ extensions }) => `any${extensions[0]}`);
  const obstacles = [
    ...(paths.length === 0 ? [`it has no files: it owns nothing that matches ${unit.paths.join(", ")}`] : []),
    ...unitState(unit, ruleset.units, build.validatedUnits).blocked_by.map(
      (id) => `its dependency ${id} is not validated`,
    ),
    ...gaps.map(
      ({ path, cause }) => `${path}${cause.span ? `:${cause.span.line}` : ""} was not evaluated: ${cause.reason}`,
    ),
    ...unevaluatedRules.map(({ rule_id, reason }) => `rule ${rule_id} was not evaluated: ${reason}`),
    ...build.unreadableDirectories
      .filter((folder) => someFiles.some((name) => ownerOf(`${folder}/${name}`) === unit))
      .map((folder) => `the folder ${folder} cannot be read`),
  ];
  const passed = findings.length + obstacles.length === 0;
  return { unit: unit.id, passed, obstacles, findings, questions: questionsFor(unit, ruleset.intent) };
}

export function statusOf({ mode, rules, units }: Ruleset, validated: ReadonlySet<string>): Omit<Status, "lines"> {
  return { mode, rules: rules.length, units: units.map((unit) => unitState(unit, units, validated)) };
}

/** Trusts no marker: checks the units again, and those that they stand on. No units means all. */
export async function requireValidated(named: readonly Unit[], build: Build): Promise<NonNullable<Status["required"]>> {
  const { units, mode } = build.ruleset;
  const wanted = new Set(named.length > 0 ? named.flatMap((unit) => [unit, ...dependenciesOf(unit, units)]) : units);
  const checks: UnitCheck[] = [];
  for (const unit of units.filter((each) => wanted.has(each))) {
    checks.push(
      build.validatedUnits.has(unit.id)
        ? await checkUnit(unit, build)
        : { unit: unit.id, passed: false, obstacles: ["it has not been closed"], findings: [], questions: [] },
    );
  }
  return { passed: units.length > 0 ? checks.every(({ passed }) => passed) : mode === "brownfield", checks };
}
