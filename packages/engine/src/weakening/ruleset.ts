import { canonicalJson, type Fault, type Rule, type Ruleset, type Unit } from "@lehre/schema";
import { missingFrom, uncovered } from "../checks/edits.ts";
import { checkWeakenings } from "../checks/table.ts";
import { coversFiles } from "../patterns/containment.ts";
import { newCommands } from "./linter-commands.ts";

/** Every way in which `next` is not provably as strong as `old`, in plain words and at its place in `next`. */
export function editWeakenings(old: Ruleset, next: Ruleset): Fault[] {
  const places = new Map(next.rules.map(({ id }, index) => [id, index]));
  const inRule = (rule: Rule): Fault[] => {
    const index = places.get(rule.id) ?? -1;
    const faults = ruleWeakenings(rule, next.rules[index]);
    return faults.map(({ path, message }) => fault(`rule ${rule.id} ${message}`, "rules", index, ...path));
  };
  return [
    ...(old.mode === "greenfield" && next.mode !== old.mode
      ? [fault("the mode changes from greenfield to brownfield", "mode")]
      : []),
    ...(old.approval && !next.approval ? [fault("new rules no longer need approval", "approval")] : []),
    ...uncovered(next.exclude, old.exclude, coversFiles).map((entry) =>
      fault(`exclude gains ${JSON.stringify(entry)}`, "exclude"),
    ),
    ...(sameEntries(old.roots, next.roots) ? [] : [fault("roots change, and with them what imports mean", "roots")]),
    ...(canonicalJson(old.aliases) === canonicalJson(next.aliases)
      ? []
      : [fault("aliases change, and with them what imports mean", "aliases")]),
    ...old.rules.filter(({ severity }) => severity === "blocking").flatMap(inRule),
    ...unitWeakenings(old.units, next.units),
    ...newCommands(old, next),
  ];
}

function fault(message: string, ...path: Fault["path"]): Fault {
  return { path, message };
}

function ruleWeakenings(old: Rule, next: Rule | undefined): Fault[] {
  if (!next) return [fault("is removed")];
  const lowered = next.severity === old.severity ? [] : [fault("is lowered to advisory", "severity")];
  if (next.check.kind !== old.check.kind)
    return [...lowered, fault(`changes from ${old.check.kind} to ${next.check.kind}`, "check", "kind")];
  const changes = checkWeakenings(old.check.kind, old.check, next.check);
  return [...lowered, ...changes.map(({ path, message }) => fault(message, "check", ...path))];
}

function unitWeakenings(old: readonly Unit[], next: readonly Unit[]): Fault[] {
  const places = new Map(next.map(({ id }, index) => [id, index]));
  const changes = old.flatMap((was) => {
    const index = places.get(was.id) ?? -1;
    const is = next[index];
    const inUnit = (change: string, ...path: string[]): Fault =>
      fault(`unit ${was.id} ${change}`, "units", index, ...path);
    if (!is) return [inUnit("is removed")];
    return [
      ...(["paths", "depends_on"] as const)
        .filter((field) => !sameEntries(is[field], was[field]))
        .map((field) => inUnit(`changes its ${field}`, field)),
      ...missingFrom(is.must_not_know, was.must_not_know).map((entry) =>
        inUnit(`loses ${entry} from must_not_know`, "must_not_know"),
      ),
    ];
  });
  const kept = old.filter(({ id }) => places.has(id));
  const at = kept.findIndex(({ id }, index) => next[index]?.id !== id);
  return at < 0
    ? changes
    : [...changes, fault(`another unit is put before ${kept[at]?.id}, and could take its files`, "units", at)];
}

function sameEntries(a: readonly string[], b: readonly string[]): boolean {
  return missingFrom(a, b).length + missingFrom(b, a).length === 0;
}
