import {
  type Facts,
  type Finding,
  isConfiguration,
  type MissingFacts,
  type ResolvedImport,
  type SourceFacts,
} from "@lehre/schema";
import type { Hit } from "../checks/kind.ts";
import { edgesIn } from "../graph/edges.ts";
import type { LoadedGraph } from "../graph/load.ts";
import { resolveFile } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { type Found, findingOf } from "./findings.ts";
import type { Gap } from "./gap.ts";
import { evaluateGraphRule } from "./graph-rule.ts";
import { type ActiveRule, factsWantedBy, type Policy, readsContent } from "./policy.ts";
import { applySuppressions, type Suppression, suppressionsOf } from "./suppressions.ts";
import { unplacedFindings } from "./unplaced.ts";

export interface Evaluation {
  readonly findings: readonly Found[];
  readonly gaps: readonly Gap[];
  readonly suppressions: readonly Suppression[];
  /** What each graph rule saw, by its id. */
  readonly graphs: ReadonlyMap<string, LoadedGraph>;
}

/**
 * Judges `paths` by the rules that look at one file, and the whole tree by those on the graph and on the list of files.
 * Every verdict of every command comes from here.
 */
export async function evaluate(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Evaluation> {
  const findings: (readonly Found[])[] = policy.rules.map((rule) => byPath(rule, paths));
  const suppressions: (readonly Suppression[])[] = [];
  const graphs = new Map<string, LoadedGraph>();
  const gaps = new Map<string, Gap>();
  const noteGap = (path: string, cause: MissingFacts, rules: readonly ActiveRule[]): void => {
    const all = [...new Set([...(gaps.get(path)?.rules ?? []), ...rules])];
    gaps.set(path, { path, isConfig: isConfiguration(tree.languages, path), cause, rules: all });
  };

  for await (const { path, facts, rules } of coveredFiles(policy, tree, paths)) {
    tree.checkpoint?.();
    if (facts.status !== "read") {
      noteGap(path, facts, rules);
      continue;
    }
    const importRules = rules.filter(({ evaluator }) => evaluator.needs === "imports");
    const resolution = importRules.length > 0 ? await resolveFile(tree, policy, path, facts) : undefined;
    for (const [file, cause] of resolution?.faults ?? []) noteGap(file, cause, importRules);
    // A graph rule takes its own comments, in the files that it covers.
    const comments = suppressionsOf(policy, path, facts.suppressions).filter(
      ({ rule }) => !rules.some(({ id, evaluator }) => id === rule && evaluator.needs === "graph"),
    );
    const found = rules.flatMap((rule) =>
      hitsOf(rule, path, facts, resolution?.imports ?? []).map((hit) => findingOf(rule, path, hit)),
    );
    for (const rule of importRules) {
      const edges = edgesIn(path, countedBy(rule, path, resolution?.imports ?? []));
      found.push(...(await unplacedFindings(rule, edges, tree)));
    }
    findings.push(applySuppressions(comments, found));
    suppressions.push(comments);
  }

  for (const rule of policy.rules) {
    if (rule.evaluator.needs === "listing") {
      const all = await tree.files();
      const hits = rule.evaluator.evaluate(all.filter(rule.covers), all);
      findings.push(hits.map((hit) => ({ ...findingOf(rule, hit.path, hit), files: hit.files })));
    }
    if (rule.evaluator.needs !== "graph") continue;
    const verdict = await evaluateGraphRule(rule, rule.evaluator, policy, tree);
    findings.push(verdict.findings);
    suppressions.push(verdict.suppressions);
    graphs.set(rule.id, verdict.graph);
    for (const [path, cause] of verdict.graph.faults) noteGap(path, cause, [rule]);
  }
  return { findings: findings.flat(), gaps: [...gaps.values()], suppressions: suppressions.flat(), graphs };
}

/** Each file that some of the rules cover, with the facts that those want. */
async function* coveredFiles(
  policy: Policy,
  tree: Tree,
  paths: readonly string[],
): AsyncGenerator<{ path: string; facts: Facts; rules: readonly ActiveRule[] }> {
  const batches = new Map<string, Map<string, ActiveRule[]>>();
  const all = policy.rules.filter(readsContent);
  for (const path of paths) {
    const rules = all.filter(({ covers }) => covers(path));
    const key = [...factsWantedBy(policy, rules)].join();
    if (rules.length > 0) batches.set(key, (batches.get(key) ?? new Map()).set(path, rules));
  }
  for (const batch of batches.values()) {
    const [first = []] = batch.values();
    for (const [path, facts] of await tree.facts([...batch.keys()], factsWantedBy(policy, first)))
      yield { path, facts, rules: batch.get(path) ?? [] };
  }
}

function byPath(rule: ActiveRule, paths: readonly string[]): Finding[] {
  const { evaluator, covers } = rule;
  if (evaluator.needs !== "path") return [];
  return paths.filter(covers).flatMap((path) => evaluator.evaluate(path).map((hit) => findingOf(rule, path, hit)));
}

function hitsOf(rule: ActiveRule, path: string, facts: SourceFacts, imports: readonly ResolvedImport[]): Hit[] {
  const { evaluator } = rule;
  if (evaluator.needs === "facts") return evaluator.evaluate(facts);
  return evaluator.needs === "imports" ? evaluator.evaluate(countedBy(rule, path, imports), path) : [];
}

function countedBy(
  { counted }: ActiveRule,
  path: string,
  imports: readonly ResolvedImport[],
): readonly ResolvedImport[] {
  return counted?.(path, imports) ?? imports;
}
