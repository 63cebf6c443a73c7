import type { Rule, Ruleset, Unit } from "@lehre/schema";

// A field that is in neither list must stay equal, so a new field is safe until someone says otherwise.
const WIDENING = new Set(["paths", "forbid"]);
const EXEMPTING = new Set(["allow", "allowed", "except"]);

/** Every way in which `next` is not provably as strong as `old`, in plain words. */
export function rulesetWeakenings(old: Ruleset, next: Ruleset): string[] {
  const rules = new Map(next.rules.map((rule) => [rule.id, rule]));
  return [
    ...(old.mode === "greenfield" && next.mode !== old.mode ? ["the mode changes from greenfield to brownfield"] : []),
    ...(old.approval && !next.approval ? ["new rules no longer need approval"] : []),
    ...missingFrom(old.exclude, next.exclude).map((entry) => `exclude gains ${entry}`),
    ...(sameEntries(old.roots, next.roots) ? [] : ["roots change, and with them what imports mean"]),
    ...old.rules
      .filter(({ severity }) => severity === "blocking")
      .flatMap((rule) => ruleWeakenings(rule, rules.get(rule.id)).map((change) => `rule ${rule.id} ${change}`)),
    ...unitWeakenings(old.units, next.units),
    ...newCommands(old, next),
  ];
}

function ruleWeakenings(old: Rule, next: Rule | undefined): string[] {
  if (!next) return ["is removed"];
  const lowered = next.severity === old.severity ? [] : ["is lowered to advisory"];
  if (next.check.kind !== old.check.kind) return [...lowered, `changes from ${old.check.kind} to ${next.check.kind}`];

  const was: Record<string, unknown> = old.check;
  const is: Record<string, unknown> = next.check;
  const changes = Object.keys({ ...was, ...is }).flatMap((field) => {
    if (WIDENING.has(field)) {
      const hint =
        missingFrom(was[field], is[field]).length > 0 ? " (to widen a pattern, keep it beside the wider one)" : "";
      return missingFrom(is[field], was[field]).map((entry) => `loses ${entry} from ${field}${hint}`);
    }
    if (EXEMPTING.has(field)) return missingFrom(was[field], is[field]).map((entry) => `gains ${entry} in ${field}`);
    if (field === "ignore") return missingFrom(edgesOf(old), edgesOf(next)).map((entry) => `gains ${entry} in ignore`);
    if ((field === "typeOnly" && is[field] === "check") || (field === "indirect" && is[field] === true)) return [];
    return JSON.stringify(was[field]) === JSON.stringify(is[field]) ? [] : [`changes its ${field}`];
  });
  return [...lowered, ...changes];
}

/** Without their reasons, which are prose. */
function edgesOf({ check }: Rule): string[] {
  return "ignore" in check ? check.ignore.map(({ from, to }) => `${from} -> ${to}`) : [];
}

function unitWeakenings(old: readonly Unit[], next: readonly Unit[]): string[] {
  const byId = new Map(next.map((unit) => [unit.id, unit]));
  const displaced = old.filter(({ id }) => byId.has(id)).find(({ id }, index) => next[index]?.id !== id);
  const changes = old.flatMap((was) => {
    const is = byId.get(was.id);
    if (!is) return [`unit ${was.id} is removed`];
    return [
      ...(["paths", "depends_on"] as const)
        .filter((field) => !sameEntries(is[field], was[field]))
        .map((field) => `changes its ${field}`),
      ...missingFrom(is.must_not_know, was.must_not_know).map((entry) => `loses ${entry} from must_not_know`),
    ].map((change) => `unit ${was.id} ${change}`);
  });
  return displaced ? [...changes, `another unit is put before ${displaced.id}, and could take its files`] : changes;
}

function newCommands(old: Ruleset, next: Ruleset): string[] {
  const commandOf = ({ check }: Rule): string => (check.kind === "linter" ? JSON.stringify(check.command) : "");
  const trusted = new Set(["", ...old.rules.map(commandOf)]);
  return next.rules
    .filter((rule) => !trusted.has(commandOf(rule)))
    .map((rule) => `rule ${rule.id} would make lehre run a new command, ${commandOf(rule)}`);
}

function sameEntries(a: readonly string[], b: readonly string[]): boolean {
  return missingFrom(a, b).length + missingFrom(b, a).length === 0;
}

/** The entries of `wanted` that `list` lacks, as JSON. */
function missingFrom(list: unknown, wanted: unknown): string[] {
  const entriesOf = (value: unknown): string[] =>
    Array.isArray(value) ? value.map((entry) => JSON.stringify(entry)) : [];
  const present = new Set(entriesOf(list));
  return entriesOf(wanted).filter((entry) => !present.has(entry));
}
