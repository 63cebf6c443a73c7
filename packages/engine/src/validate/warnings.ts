import { type Fault, type FieldPath, fileMatcher, isSource, once, type Ruleset, type Unit } from "@lehre/schema";
import { unitOwner } from "@lehre/units";
import { patternListsOf } from "../evaluate/pattern-lists.ts";
import { type ActiveRule, type Policy, policyOf, readsImports } from "../evaluate/policy.ts";
import { ignoring } from "../graph/filter.ts";
import { loadGraph } from "../graph/load.ts";
import type { WarningContext } from "../patterns/list.ts";
import { missingRoots } from "../sweep/blind-spots.ts";
import type { Tree } from "../tree/tree.ts";
import { groundsFaults } from "./grounds.ts";

/** What is wrong with a ruleset that loads, seen beside its tree. */
export async function rulesetWarnings(ruleset: Ruleset, tree: Tree): Promise<Fault[]> {
  const policy = policyOf(ruleset, tree.languages);
  const all = await tree.files();
  const files = all.filter(policy.governs);
  const contextOf = (rule?: ActiveRule): WarningContext => {
    const covers = rule?.covers ?? policy.governs;
    const follows = rule?.evaluator.needs === "graph" ? rule.evaluator.follows : undefined;
    const graph = once(() => loadGraph({ covers, follows }, policy, tree));
    const paths = rule && "paths" in rule.check ? rule.check.paths : undefined;
    return { tree, files, paths, settings: policy, covers, graph, isBuilt: ruleset.mode === "brownfield" };
  };

  const faults: Fault[] = [];
  const add = (at: FieldPath, found: readonly Fault[]): void => {
    for (const { path, message } of found) faults.push({ path: [...at, ...path], message });
  };
  for (const [index, rule] of ruleset.rules.entries()) add(["rules", index], await groundsFaults(rule, ruleset, tree));
  for (const { path, patterns, warning, rule } of patternListsOf(policy)) {
    const context = contextOf(rule);
    for (const [at, pattern] of patterns.entries()) {
      const message = await warning?.(pattern, context);
      if (message) faults.push({ path: [...path, at], message: `${JSON.stringify(pattern)} ${message}` });
    }
  }
  for (const [index, rule] of policy.rules.entries()) {
    const context = contextOf(rule);
    add(
      ["rules", index, "check"],
      [
        ...(rule.evaluator.warnings?.(context) ?? []),
        ...idleOptions(rule),
        ...excludedGuards(rule, policy, all),
        ...(await unusedIgnores(rule, context)),
      ],
    );
  }
  return [
    ...faults,
    ...rootWarnings(policy, all),
    ...(await blindSpotWarnings(policy, tree, files)),
    ...overlapWarnings(ruleset.units, files),
  ];
}

function idleOptions({ check }: ActiveRule): Fault[] {
  const isIdle = "indirect" in check && !check.indirect && check.stopAt.length > 0;
  return isIdle ? [{ path: ["stopAt"], message: 'has no effect without "indirect": true' }] : [];
}

/** Generated files and migrations are often in `exclude`, to keep other rules off them. */
function excludedGuards({ evaluator, check }: ActiveRule, { ruleset }: Policy, all: readonly string[]): Fault[] {
  if (evaluator.needs !== "edit" && evaluator.needs !== "history") return [];
  const [isExcluded, isExempt] = [fileMatcher(ruleset.exclude), fileMatcher(check.except)];
  // A pattern read as a path stands for the files that git ignores.
  const lost = [...all.filter(evaluator.scope), ...("paths" in check ? check.paths : [])].find(
    (path) => isExcluded(path) && !isExempt(path),
  );
  const message = `does not guard ${lost}, since the ruleset excludes it; use "except" in the other rules instead`;
  return lost === undefined ? [] : [{ path: ["paths"], message }];
}

async function unusedIgnores({ evaluator }: ActiveRule, { graph, tree, settings }: WarningContext): Promise<Fault[]> {
  const entries = evaluator.edges?.ignore ?? [];
  if (entries.length === 0) return [];
  const { files, edgesOf } = await graph();
  const edges = files.flatMap(edgesOf);
  return entries.flatMap((entry, at) => {
    const ignores = ignoring(entry, { ...settings, languages: tree.languages }, evaluator.bindingsOf);
    const message = `is unused: the rule sees no import from ${entry.from} to ${entry.to}`;
    return edges.some(({ from, to }) => ignores(from, to)) ? [] : { path: ["ignore", at], message };
  });
}

function rootWarnings({ ruleset, roots, languages }: Policy, files: readonly string[]): Fault[] {
  const rooted = languages.filter(({ hasRoots }) => hasRoots);
  return roots.flatMap((root, index) => {
    const isUsed = files.some((path) => isSource(rooted, path) && (root === "" || path.startsWith(`${root}/`)));
    const message = `${JSON.stringify(root)} holds no ${rooted.map(({ name }) => name).join(" or ")} file`;
    return isUsed || ruleset.mode === "greenfield" ? [] : { path: ["roots", index], message };
  });
}

async function blindSpotWarnings(policy: Policy, tree: Tree, files: readonly string[]): Promise<Fault[]> {
  const { rules, ruleset } = policy;
  const roots = await missingRoots(policy, tree, rules.some(readsImports) || ruleset.units.length > 0 ? files : []);
  return [...roots.values()].map((message) => ({ path: ["roots"], message }));
}

function overlapWarnings(units: readonly Unit[], files: readonly string[]): Fault[] {
  const ownerOf = unitOwner(units);
  return units.flatMap((unit, index) => {
    // A pattern read as a path stands for the files that are not written yet.
    const claimed = [...files.filter(fileMatcher(unit.paths)), ...unit.paths];
    const lost = claimed.find((path) => ![undefined, unit].includes(ownerOf(path)));
    if (lost === undefined) return [];
    const message = `overlaps unit ${ownerOf(lost)?.id}, which comes first and so owns ${lost}`;
    return [{ path: ["units", index, "paths"], message }];
  });
}
