import { type Finding, isConfiguration, type MissingFacts } from "@lehre/schema";
import type { LoadedGraph } from "../graph/load.ts";
import { Names } from "../names/follow.ts";
import type { Tree } from "../tree/tree.ts";
import { coveredFiles } from "./covered.ts";
import { evaluateFile } from "./file-rules.ts";
import { type Found, findingOf } from "./findings.ts";
import type { Gap } from "./gap.ts";
import { evaluateGraphRule } from "./graph-rule.ts";
import type { ActiveRule, Policy } from "./policy.ts";
import type { Suppression } from "./suppressions.ts";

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

  const names = new Names(tree, policy);
  for await (const file of coveredFiles(policy, tree, paths)) {
    tree.checkpoint?.();
    const verdict = await evaluateFile(file, { policy, tree, names, noteGap });
    findings.push(verdict.findings);
    suppressions.push(verdict.suppressions);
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

function byPath(rule: ActiveRule, paths: readonly string[]): Finding[] {
  const { evaluator, covers } = rule;
  if (evaluator.needs !== "path") return [];
  return paths.filter(covers).flatMap((path) => evaluator.evaluate(path).map((hit) => findingOf(rule, path, hit)));
}
