import {
  type ImportFact,
  isSourcePath,
  type Matcher,
  pathMatcher,
  type Rule,
  type Ruleset,
  resolvePath,
} from "@lehre/schema";
import type { Evaluator } from "../checks/kind.ts";
import { evaluatorFor } from "../checks/table.ts";

/** A rule with its patterns compiled. */
export interface ActiveRule extends Pick<Rule, "id" | "severity" | "rationale" | "fix"> {
  /** The files that its patterns take in, whether or not it can read them. */
  readonly names: Matcher;
  readonly covers: Matcher;
  /** All that it covers, in order, if a write has narrowed it to a few files. */
  readonly starts?: readonly string[];
  /** Imports that a write leaves alone, and that a graph rule therefore need not follow. */
  readonly skips?: (path: string, fact: ImportFact) => boolean;
  readonly evaluator: Evaluator;
}

/** A ruleset, ready to judge by. */
export interface Policy {
  readonly ruleset: Ruleset;
  /** The rules to apply, which may be fewer than the ruleset has. */
  readonly rules: readonly ActiveRule[];
  /** Whether rules and units cover a file at all. */
  readonly governs: Matcher;
  readonly roots: readonly string[];
}

export function policyOf(ruleset: Ruleset): Policy {
  const isExcluded = pathMatcher(ruleset.exclude);
  // `.lehre/` answers to the control plane alone, so that no rule can lock the ruleset against repair.
  const governs = (path: string): boolean => !path.startsWith(".lehre/") && !isExcluded(path);
  const rules = ruleset.rules.map(({ id, severity, rationale, fix, check }): ActiveRule => {
    const evaluator = evaluatorFor(check.kind, check, ruleset.units);
    const { reads } = evaluator;
    const matches = evaluator.scope ?? pathMatcher("paths" in check ? check.paths : []);
    const isExempt = pathMatcher(check.except);
    const names = (path: string): boolean => matches(path) && !isExempt(path) && governs(path);
    const covers = (path: string): boolean => (reads?.(path) ?? true) && names(path);
    return { id, severity, rationale, fix, names, covers, evaluator };
  });
  return { ruleset, rules, governs, roots: ruleset.roots.map((folder) => resolvePath("", folder)) };
}

export function withRules(policy: Policy, keep: (rule: ActiveRule) => boolean): Policy {
  return { ...policy, rules: policy.rules.filter(keep) };
}

export function readsImports({ evaluator }: ActiveRule): boolean {
  return evaluator.needs === "imports" || evaluator.needs === "graph";
}

export function readsContent(rule: ActiveRule): boolean {
  return rule.evaluator.needs === "facts" || readsImports(rule);
}

/** Whether what a rule finds can depend on this file's content, be it only as a hop of a chain. */
export function mayRead({ governs }: Policy, rule: ActiveRule, path: string): boolean {
  const { evaluator, covers } = rule;
  return readsContent(rule) && (covers(path) || (evaluator.needs === "graph" && isSourcePath(path) && governs(path)));
}

export function isBlocking({ severity }: Pick<Rule, "severity">): boolean {
  return severity === "blocking";
}

/** A path rule that matches no file is doing its job. Any other has nothing to judge. */
export function isIdle({ evaluator, covers }: ActiveRule, files: readonly string[]): boolean {
  return evaluator.needs !== "path" && !files.some(covers);
}
