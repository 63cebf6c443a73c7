import {
  type CheckKind,
  fileMatcher,
  isSource,
  type Language,
  type Matcher,
  type Rule,
  type Ruleset,
  resolvePath,
  type Tier,
  type Wanted,
} from "@lehre/schema";
import type { Evaluator, KindContext } from "../checks/kind.ts";
import { compile } from "../checks/table.ts";
import type { EdgeFilter } from "../graph/edges.ts";
import { edgeFilter } from "../graph/filter.ts";
import type { GraphSettings } from "../graph/resolve.ts";
import { perBinding } from "../patterns/bindings.ts";

/** A rule with its patterns compiled. */
export interface ActiveRule extends Pick<Rule, "id" | "severity" | "rationale" | "fix" | "check"> {
  readonly kind: CheckKind;
  readonly tier: Tier;
  readonly covers: Matcher;
  readonly counted: EdgeFilter | undefined;
  readonly evaluator: Evaluator;
}

/** A ruleset, ready to judge by. */
export interface Policy extends GraphSettings {
  readonly ruleset: Ruleset;
  readonly languages: readonly Language[];
  /** One for each rule of the ruleset. */
  readonly declared: readonly ActiveRule[];
  /** The rules to apply, which may be fewer. */
  readonly rules: readonly ActiveRule[];
}

export function policyOf(ruleset: Ruleset, languages: readonly Language[]): Policy {
  const isExcluded = fileMatcher(ruleset.exclude);
  // `.lehre/` answers to the control plane alone, so that no rule can lock the ruleset against repair.
  const governs = (path: string): boolean => !path.startsWith(".lehre/") && !isExcluded(path);
  const rules = ruleset.rules.map((rule) => activeRule(rule, { ...ruleset, languages }, governs));
  const { version, aliases } = ruleset;
  const roots = ruleset.roots.map((folder) => resolvePath("", folder));
  const erases = rules.some(({ evaluator }) => evaluator.tellsTypes || evaluator.edges?.typeOnly === "ignore");
  const ofNames = rules.flatMap(({ evaluator }) => (evaluator.needs === "names" ? evaluator.wanted : []));
  const importFacts: Wanted = new Set(["imports", ...(erases ? (["erasure"] as const) : []), ...ofNames.sort()]);
  return { ruleset, languages, declared: rules, rules, governs, roots, aliases, version, importFacts };
}

export function activeRule(
  { id, severity, rationale, fix, check }: Pick<ActiveRule, "id" | "severity" | "rationale" | "fix" | "check">,
  context: KindContext,
  governs: Matcher,
): ActiveRule {
  const evaluator = compile(check.kind, check, context);
  const { needs, scope, languages, edges, bindingsOf } = evaluator;
  const exemptFor = perBinding(bindingsOf, check.except, (bindings) => fileMatcher(check.except, bindings));
  return {
    id,
    severity,
    rationale,
    fix,
    check,
    kind: check.kind,
    tier: needs === "linter" || needs === "listing" ? "gauge" : needs === "reader" ? "judgement" : "hook",
    covers: (path) =>
      (!languages || isSource(languages, path)) && scope(path) && !exemptFor(path)(path) && governs(path),
    counted: edges && edgeFilter(edges, context, bindingsOf),
    evaluator,
  };
}

export function withRules(policy: Policy, keep: (rule: ActiveRule) => boolean): Policy {
  return { ...policy, rules: policy.rules.filter(keep) };
}

export function readsImports({ evaluator }: ActiveRule): boolean {
  return evaluator.needs === "imports" || evaluator.needs === "graph";
}

export function readsNames({ evaluator }: ActiveRule): boolean {
  return evaluator.needs === "names";
}

export function readsContent(rule: ActiveRule): boolean {
  return rule.evaluator.needs === "facts" || rule.evaluator.needs === "text" || readsImports(rule) || readsNames(rule);
}

export function factsWantedBy({ importFacts }: Policy, rules: readonly ActiveRule[]): Wanted {
  const more = rules.flatMap(({ evaluator }) => (evaluator.needs === "facts" ? evaluator.wanted : []));
  return new Set([...importFacts, ...more.sort()]);
}

export function followsChains({ evaluator }: ActiveRule): boolean {
  return evaluator.needs === "graph" && evaluator.follows !== undefined;
}

/** Whether what a rule finds can depend on this file's content, be it only as a hop of a chain or of a name. */
export function mayRead({ governs, languages }: Policy, rule: ActiveRule, path: string): boolean {
  const isOnTheWay = readsNames(rule) || (followsChains(rule) && governs(path));
  return readsContent(rule) && (rule.covers(path) || (isOnTheWay && isSource(languages, path)));
}

export function isBlocking({ severity }: Pick<Rule, "severity">): boolean {
  return severity === "blocking";
}

/** A rule that keeps files from being written is doing its job while it has none. Any other has nothing to judge. */
export function isIdle({ evaluator: { needs, guards }, covers }: ActiveRule, files: readonly string[]): boolean {
  return needs !== "path" && needs !== "edit" && !files.some(guards ?? covers);
}
