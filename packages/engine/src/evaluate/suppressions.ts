import { didYouMean, type Finding, type SuppressionFact } from "@lehre/schema";
import { type Policy, readsContent } from "./policy.ts";

export interface SuppressionProblem {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  /** Null when the comment names no rule. */
  readonly rule_id: string | null;
  readonly kind: "unused" | "invalid";
  readonly detail: string;
}

/** One rule that a comment names, and what the comment allowed for it. */
export interface Suppression {
  readonly path: string;
  readonly fact: SuppressionFact;
  readonly rule: string | null;
  /** Why it does not count. */
  readonly flaw: string | undefined;
  readonly allowed: Finding[];
}

export function suppressionsOf(policy: Policy, path: string, facts: readonly SuppressionFact[]): Suppression[] {
  return facts.flatMap((fact) =>
    (fact.rules.length > 0 ? fact.rules : [null]).map((rule) => ({
      path,
      fact,
      rule,
      flaw: flawOf(policy, fact, rule),
      allowed: [],
    })),
  );
}

/** Moves the findings that comments allow to those comments, and returns the rest. */
export function applySuppressions(suppressions: readonly Suppression[], findings: Finding[]): Finding[] {
  if (suppressions.length === 0) return findings;
  const inForce = byLine(suppressions.filter(({ flaw }) => flaw === undefined));
  const flawed = byLine(suppressions.filter(({ flaw }) => flaw !== undefined));
  return findings.flatMap((finding) => {
    const key = `${finding.rule_id} ${finding.line} ${finding.path}`;
    if (inForce.get(key)?.allowed.push(finding)) return [];
    const flaw = flawed.get(key)?.flaw;
    return flaw ? { ...finding, detail: `${finding.detail} (the suppression does not count: ${flaw})` } : finding;
  });
}

function byLine(suppressions: readonly Suppression[]): Map<string, Suppression> {
  const found = new Map<string, Suppression>();
  for (const suppression of suppressions) {
    const { path, rule, fact } = suppression;
    const keyAt = (line: number): string => `${rule} ${line} ${path}`;
    // Comments on one statement share its last line. The first of them takes the findings.
    for (let line = fact.lastLine; line >= fact.firstLine && !found.has(keyAt(line)); line--)
      found.set(keyAt(line), suppression);
  }
  return found;
}

function flawOf({ ruleset, declared }: Policy, { reason }: SuppressionFact, id: string | null): string | undefined {
  if (ruleset.version < 2) return 'such comments need "version": 2 in the ruleset';
  if (id === null) return "it names no rule";
  if (reason === "") return 'it gives no reason after " -- "';
  const rule = declared.find((each) => each.id === id);
  const ids = declared.map((each) => each.id);
  if (!rule) return `there is no rule ${id}${didYouMean(id, ids)}`;
  return readsContent(rule) ? undefined : `a ${rule.kind} rule does not judge statements`;
}

/** A comment is called unused only if its rule was among those applied. */
export function suppressionProblems(policy: Policy, suppressions: readonly Suppression[]): SuppressionProblem[] {
  const applied = new Set<string | null>(policy.rules.map(({ id }) => id));
  return suppressions.flatMap(({ path, fact: { span }, rule, flaw, allowed }): SuppressionProblem[] => {
    const place = { path, line: span.line, column: span.column, rule_id: rule };
    if (flaw !== undefined) return [{ ...place, kind: "invalid", detail: `this suppression does not count: ${flaw}` }];
    const isUnused = allowed.length === 0 && applied.has(rule);
    return isUnused
      ? [
          {
            ...place,
            kind: "unused",
            detail:
              "this suppression is unused: it covers one statement or header, never a body, and that keeps the rule",
          },
        ]
      : [];
  });
}
