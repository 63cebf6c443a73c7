import type { Finding, MissingFacts, ResolvedImport } from "@lehre/schema";
import type { Hit } from "./checks/kind.ts";
import { findingOf } from "./findings.ts";
import { modulesOf } from "./resolve/modules.ts";
import { type ActiveRule, readsContent } from "./rules.ts";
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
}

/** Judges files by the hook-tier rules. Every verdict of every command comes from here. */
export async function evaluate(
  rules: readonly ActiveRule[],
  tree: Tree,
  paths: readonly string[],
): Promise<Evaluation> {
  const findings: Finding[] = [];
  const gaps: Gap[] = [];
  const report = (rule: ActiveRule, path: string, hits: readonly Hit[]): void => {
    for (const hit of hits) findings.push(findingOf(rule, path, hit));
  };

  for (const rule of rules) {
    if (rule.evaluator.needs !== "path") continue;
    for (const path of paths) if (rule.covers(path)) report(rule, path, rule.evaluator.judge(path));
  }

  const contentRules = rules.filter(readsContent);
  const covered = paths.filter((path) => contentRules.some(({ covers }) => covers(path)));
  for (const [path, facts] of await tree.facts(covered)) {
    const covering = contentRules.filter(({ covers }) => covers(path));
    if (facts.status !== "read") {
      gaps.push({ path, cause: facts, rules: covering });
      continue;
    }
    let imports: ResolvedImport[] | undefined;
    for (const rule of covering) {
      const { evaluator } = rule;
      if (evaluator.needs === "facts") report(rule, path, evaluator.judge(facts));
      if (evaluator.needs !== "imports" || facts.imports.length === 0) continue;
      imports ??= (await modulesOf(tree)).resolve(path, facts.imports);
      report(rule, path, evaluator.judge(imports));
    }
  }
  return { findings, gaps };
}
