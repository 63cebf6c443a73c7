import { checkFaults } from "./check-faults.ts";
import { type Fault, isRecord, listOf } from "./document/problem.ts";
import { patternFaults } from "./pattern-faults.ts";
import { patternFields } from "./ruleset.ts";
import { closestWord, didYouMean } from "./suggest.ts";

type Entry = Record<string, unknown>;

/** Faults that involve more than one field. The value may be of any shape. */
export function crossCheck(ruleset: unknown): Fault[] {
  if (!isRecord(ruleset)) return [];
  const rules = entriesOf(ruleset.rules);
  const units = entriesOf(ruleset.units);
  const isOld = ruleset.version === 1 || ruleset.version === 2;
  return [
    ...duplicateIds("rules", rules),
    ...duplicateIds("units", units),
    ...rules.flatMap(ruleFaults),
    ...rules.flatMap((rule, index) => groundsFaults(rule, index, isOld)),
    ...rules.flatMap(({ check }, index) =>
      checkFaults(check, isOld).map(({ path, message }) => ({ path: ["rules", index, "check", ...path], message })),
    ),
    ...(isOld ? [] : patternFaults(patternFields(ruleset))),
    ...entriesOf(ruleset.aliases).flatMap(aliasFaults),
    ...unknownDependencies(units),
    ...dependencyCycles(units),
  ];
}

function entriesOf(list: unknown): Entry[] {
  return listOf(list).map((entry) => (isRecord(entry) ? entry : {}));
}

function duplicateIds(list: string, entries: readonly Entry[]): Fault[] {
  const firstUse = new Map<string, number>();
  return entries.flatMap(({ id }, index) => {
    if (typeof id !== "string") return [];
    const first = firstUse.get(id);
    if (first === undefined) firstUse.set(id, index);
    return first === undefined
      ? []
      : [{ path: [list, index, "id"], message: `duplicate id ${JSON.stringify(id)}; ${list}[${first}] has it too` }];
  });
}

function ruleFaults({ check, severity, sourceMode, evidence, examples }: Entry, index: number): Fault[] {
  const faults: Fault[] = [];
  const { kind, command } = isRecord(check) ? check : ({} as Entry);
  if (kind === "judgement" && severity === "blocking") {
    const message = 'a judgement rule must be "advisory": no machine decides it, so it could block nothing';
    faults.push({ path: ["rules", index, "severity"], message });
  }
  if (kind === "linter" && listOf(command)[0] === "") {
    faults.push({ path: ["rules", index, "check", "command", 0], message: "must name a program" });
  }
  if ((kind === "linter" || kind === "judgement") && examples != null) {
    const message = `a ${kind} rule cannot have examples: lehre judges only files that exist by it`;
    faults.push({ path: ["rules", index, "examples"], message });
  }
  if (kind === "code-pattern" && listOf(isRecord(examples) && examples.violates).length === 0) {
    const message =
      'a code-pattern rule needs a file under "violates", since a pattern that can match nothing raises no error';
    faults.push({ path: ["rules", index, "examples"], message });
  }
  if (sourceMode === "evidence-backed" && (evidence == null || (Array.isArray(evidence) && evidence.length === 0))) {
    const message = 'an "evidence-backed" rule needs evidence; without any, its sourceMode is "scaffolded-default"';
    faults.push({ path: ["rules", index, "evidence"], message });
  }
  return faults;
}

function groundsFaults(rule: Entry, index: number, isOld: boolean): Fault[] {
  const missing = ["sourceMode", "authority"].filter((field) => rule[field] == null);
  // An entry that is no rule at all has its own fault, and so has a misspelt key.
  const isMisspelt = (field: string): boolean =>
    Object.keys(rule).some((key) => key !== field && closestWord(key, [field]));
  if (Object.keys(rule).length === 0 || (missing.length === 2 && !isOld)) return [];
  const hint = isOld
    ? missing.length === 2
      ? '; with "version": 3, a rule may leave out both sourceMode and authority'
      : ""
    : "; give both sourceMode and authority, or neither";
  return missing
    .filter((field) => !isMisspelt(field))
    .map((field) => ({ path: ["rules", index, field], message: `is missing${hint}` }));
}

function aliasFaults({ from, to }: Entry, index: number): Fault[] {
  if (typeof from !== "string" || typeof to !== "string") return [];
  const at = (field: string, message: string): Fault[] => [{ path: ["aliases", index, field], message }];
  if (/^\.\.?(?:\/|$)/.test(from)) return at("from", "is a relative path, which needs no alias");
  if (to.includes("*") && !from.includes("*")) return at("from", `needs a * for the one in ${JSON.stringify(to)}`);
  if (from.includes("*") && to.endsWith("/")) return at("to", `is a folder; write ${JSON.stringify(`${to}*`)}`);
  return [];
}

function unknownDependencies(units: readonly Entry[]): Fault[] {
  const ids = new Set(units.map(({ id }) => id).filter((id) => typeof id === "string"));
  return units.flatMap((unit, index) =>
    listOf(unit.depends_on).flatMap((id, position) => {
      if (typeof id !== "string" || ids.has(id)) return [];
      const message = `no unit has the id ${JSON.stringify(id)}${didYouMean(id, ids)}`;
      return [{ path: ["units", index, "depends_on", position], message }];
    }),
  );
}

/** A depth-first search on its own stack, since a chain of units can be longer than the call stack. */
function dependencyCycles(units: readonly Entry[]): Fault[] {
  const indexOf = new Map(units.map(({ id }, index) => [id, index]));
  const depthOnTrail = new Map<number, number>();
  const finished = new Set<number>();
  const faults: Fault[] = [];
  for (const start of units.keys()) {
    const trail = finished.has(start) ? [] : [{ unit: start, nextEdge: 0 }];
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      depthOnTrail.set(step.unit, trail.length - 1);
      const edges = listOf(units[step.unit]?.depends_on);
      if (step.nextEdge === edges.length) {
        finished.add(step.unit);
        trail.pop();
        continue;
      }
      const edge = step.nextEdge++;
      const target = indexOf.get(edges[edge]);
      if (target === undefined || finished.has(target)) continue;
      const depth = depthOnTrail.get(target);
      if (depth === undefined) {
        trail.push({ unit: target, nextEdge: 0 });
        continue;
      }
      const ring = trail.slice(depth, depth + 20).map(({ unit }) => units[unit]?.id);
      const shown = [...ring, ...(trail.length - depth > 20 ? ["…"] : []), edges[edge]].join(" -> ");
      faults.push({ path: ["units", step.unit, "depends_on", edge], message: `dependency cycle: ${shown}` });
    }
  }
  return faults;
}
