import {
  type Facts,
  type Finding,
  isScriptPath,
  isSourcePath,
  type MissingFacts,
  outlineOf,
  type ResolvedImport,
  type SourceFacts,
} from "@lehre/schema";
import type { Hit } from "../checks/kind.ts";
import { countedImports } from "../graph/edges.ts";
import type { LoadedGraph } from "../graph/load.ts";
import { type Resolver, resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree/tree.ts";
import { type Found, findingOf } from "./findings.ts";
import { type ActiveRule, type Policy, readsContent, readsImports } from "./policy.ts";
import { applySuppressions, type Suppression, suppressionsOf } from "./suppressions.ts";

/** A file that content rules need and could not read. */
export interface Gap {
  readonly path: string;
  readonly cause: MissingFacts;
  readonly rules: readonly ActiveRule[];
}

export interface Evaluation {
  readonly findings: readonly Found[];
  readonly gaps: readonly Gap[];
  readonly suppressions: readonly Suppression[];
  /** What each graph rule saw, by its id. */
  readonly graphs: ReadonlyMap<string, LoadedGraph>;
}

/**
 * Judges `paths` by the hook-tier rules that look at one file, and the whole tree by the graph rules.
 * Every verdict of every command comes from here.
 */
export async function evaluate(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Evaluation> {
  const findings: (readonly Found[])[] = policy.rules.map((rule) => byPath(rule, paths));
  const suppressions: (readonly Suppression[])[] = [];
  const graphs = new Map<string, LoadedGraph>();
  const gaps = new Map<string, Gap>();
  const noteGap = (path: string, cause: MissingFacts, rules: readonly ActiveRule[]): void => {
    gaps.set(path, { path, cause, rules: [...new Set([...(gaps.get(path)?.rules ?? []), ...rules])] });
  };
  const noteConfiguration = async (path: string, rules: readonly ActiveRule[]): Promise<void> => {
    for (const [file, cause] of (await resolverOf(tree, policy)).faultsFor(path)) noteGap(file, cause, rules);
  };

  const contentRules = policy.rules.filter(readsContent);
  const graphRules = new Set<string | null>(
    contentRules.filter(({ evaluator }) => evaluator.needs === "graph").map(({ id }) => id),
  );
  const covering = new Map<string, ActiveRule[]>();
  for (const path of contentRules.length > 0 ? paths.filter(isSourcePath) : []) {
    const rules = contentRules.filter(({ covers }) => covers(path));
    if (rules.length > 0) covering.set(path, rules);
  }
  const all = await tree.facts([...covering.keys()]);
  const imports = await importsToJudge(policy, tree, all, covering);
  for (const [path, facts] of all) {
    const rules = covering.get(path) ?? [];
    if (facts.status !== "read") {
      noteGap(path, facts, rules);
      continue;
    }
    if (imports.has(path) && isScriptPath(path)) await noteConfiguration(path, rules.filter(readsImports));
    // Most files hold nothing that any rule could speak of.
    if (facts.constructs.length + facts.suppressions.length === 0 && !imports.has(path)) continue;
    // A graph rule takes its own comments, in the files that it covers.
    const comments = suppressionsOf(policy, path, facts.suppressions).filter(
      ({ rule }) => !graphRules.has(rule) || !rules.some(({ id }) => id === rule),
    );
    const found: Finding[] = [];
    for (const rule of rules)
      for (const hit of hitsOf(rule, path, facts, imports)) found.push(findingOf(rule, path, hit));
    findings.push(applySuppressions(comments, found));
    suppressions.push(comments);
  }

  for (const rule of contentRules) {
    if (rule.evaluator.needs !== "graph") continue;
    const verdict = await (await import("../graph/judge.ts")).judgeGraph(rule, rule.evaluator, policy, tree);
    findings.push(verdict.findings);
    suppressions.push(verdict.suppressions);
    graphs.set(rule.id, verdict.graph);
    for (const [path, facts] of verdict.graph.facts) {
      if (facts.status !== "read") noteGap(path, facts, [rule]);
      else if (isScriptPath(path) && facts.imports.length > 0) await noteConfiguration(path, [rule]);
    }
  }
  return { findings: findings.flat(), gaps: [...gaps.values()], suppressions: suppressions.flat(), graphs };
}

type Imports = ReadonlyMap<string, readonly ResolvedImport[]>;

/** Resolves the imports of those files in which an import rule could find something. */
async function importsToJudge(
  policy: Policy,
  tree: Tree,
  all: ReadonlyMap<string, Facts>,
  covering: ReadonlyMap<string, readonly ActiveRule[]>,
): Promise<Imports> {
  const suspects = new Map<string, Facts>();
  let resolver: Resolver | undefined;
  for (const [path, facts] of all) {
    if (facts.status !== "read") continue;
    let outline: string | null | undefined;
    let words: string | undefined;
    for (const { evaluator } of covering.get(path) ?? []) {
      if (evaluator.needs !== "imports") continue;
      outline ??= outlineOf(facts);
      if (outline === "") break;
      resolver ??= await resolverOf(tree, policy);
      if (evaluator.mayBreakWith && outline !== null) words ??= resolver.python.wordsOf(path, outline);
      if (words === undefined || (evaluator.mayBreakWith?.(words) ?? true)) suspects.set(path, facts);
    }
  }
  return (await resolver?.importsOf(suspects)) ?? new Map();
}

function byPath(rule: ActiveRule, paths: readonly string[]): Finding[] {
  const { evaluator, covers } = rule;
  if (evaluator.needs !== "path") return [];
  return paths.filter(covers).flatMap((path) => evaluator.judge(path).map((hit) => findingOf(rule, path, hit)));
}

function hitsOf({ evaluator }: ActiveRule, path: string, facts: SourceFacts, imports: Imports): Hit[] {
  if (evaluator.needs === "facts") return evaluator.judge(facts);
  const own = imports.get(path);
  return evaluator.needs === "imports" && own ? evaluator.judge(countedImports(evaluator.edges, path, own), path) : [];
}
