import type { Finding, MissingFacts, ResolvedImport, SourceFacts } from "@lehre/schema";
import { findingOf } from "./findings.ts";
import { type ActiveRule, type Policy, readsContent } from "./policy.ts";
import { modulesOf } from "./resolve/modules.ts";
import { applySuppressions, type Suppression } from "./suppressions.ts";
import type { Tree } from "./tree.ts";

/** A file that content rules cover and could not judge. */
export interface Gap {
  readonly path: string;
  readonly cause: MissingFacts;
  readonly rules: readonly ActiveRule[];
}

export interface Evaluation {
  readonly findings: readonly Finding[];
  readonly gaps: readonly Gap[];
  readonly suppressions: readonly Suppression[];
}

/** Judges files by the hook-tier rules. Every verdict of every command comes from here. */
export async function evaluate(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Evaluation> {
  const findings = policy.rules.map((rule) => byPath(rule, paths));
  const gaps: Gap[] = [];
  const suppressions: Suppression[][] = [];

  const contentRules = policy.rules.filter(readsContent);
  const covered = paths.filter((path) => contentRules.some(({ covers }) => covers(path)));
  for (const [path, facts] of await tree.facts(covered)) {
    const rules = contentRules.filter(({ covers }) => covers(path));
    if (facts.status !== "read") {
      gaps.push({ path, cause: facts, rules });
      continue;
    }
    const resolves = facts.imports.length > 0 && rules.some(({ evaluator }) => evaluator.needs === "imports");
    const imports = resolves ? (await modulesOf(tree, policy)).resolve(path, facts.imports) : [];
    const found = rules.flatMap((rule) => byContent(rule, path, facts, imports));
    const kept = applySuppressions(policy, path, facts.suppressions, found);
    findings.push(kept.findings);
    suppressions.push(kept.suppressions);
  }
  return { findings: findings.flat(), gaps, suppressions: suppressions.flat() };
}

function byPath(rule: ActiveRule, paths: readonly string[]): Finding[] {
  const { evaluator, covers } = rule;
  if (evaluator.needs !== "path") return [];
  return paths.filter(covers).flatMap((path) => evaluator.judge(path).map((hit) => findingOf(rule, path, hit)));
}

function byContent(rule: ActiveRule, path: string, facts: SourceFacts, imports: readonly ResolvedImport[]): Finding[] {
  const { evaluator } = rule;
  if (evaluator.needs === "facts") return evaluator.judge(facts).map((hit) => findingOf(rule, path, hit));
  return evaluator.needs === "imports" ? evaluator.judge(imports).map((hit) => findingOf(rule, path, hit)) : [];
}
