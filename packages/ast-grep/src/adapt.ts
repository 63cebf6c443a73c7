// ast-grep refuses a rule that names what its grammar lacks, such as JSX in TypeScript. Here that part of the rule
// matches nothing instead, provided that another grammar of the language has it.
import type { NapiConfig, Rule } from "@ast-grep/napi";
import { isRecord } from "@lehre/schema";
import { ERROR, type Grammar, type Grammars } from "./grammar.ts";

/** A supertype: a valid kind that no node has. */
const NO_KIND = "expression";
const NOTHING = { any: [] };
const RULE_FIELDS = new Set([
  "inside",
  "has",
  "precedes",
  "follows",
  "stopBy",
  "all",
  "any",
  "not",
  "nthChild",
  "ofRule",
]);

/** `config` has not been checked yet. What is wrong with it is left for ast-grep to refuse. */
export function adapted(
  config: Record<string, unknown>,
  grammar: Grammar,
  others: readonly Grammar[],
  synonyms: Grammars["synonyms"],
): NapiConfig {
  const isForeign = (has: (each: Grammar) => boolean): boolean => others.some(has) && !has(grammar);
  const ownKind = (word: string): string =>
    synonyms?.get(word) ?? (isForeign((each) => each.hasKind(word)) ? NO_KIND : word);

  function adapt(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(adapt);
    if (!isRecord(value)) return value;
    const rule = mapValues(value, (part, key) => (RULE_FIELDS.has(key) ? adapt(part) : part));
    // A kind can be a selector, such as `a > b`.
    if (typeof rule.kind === "string") rule.kind = rule.kind.replace(/\w+/g, ownKind);
    if (isRecord(rule.pattern) && typeof rule.pattern.selector === "string")
      rule.pattern = { ...rule.pattern, selector: synonyms?.get(rule.pattern.selector) ?? rule.pattern.selector };
    const { pattern, field } = rule;
    if (typeof field === "string" && isForeign((each) => !each.refusalOf({ rule: { has: { ...ERROR, field } } })))
      return unmatchable(value);
    return pattern != null && isForeign((each) => reads(each, pattern as Pattern)) ? unmatchable(value) : rule;
  }

  const adaptAll = (rules: unknown): unknown => (isRecord(rules) ? mapValues(rules, adapt) : rules);
  return mapValues(config, (part, key) => (key === "rule" ? adapt(part) : adaptAll(part))) as unknown as NapiConfig;
}

type Pattern = NonNullable<Rule["pattern"]>;

function reads(grammar: Grammar, pattern: Pattern): boolean {
  if (grammar.refusalOf({ rule: { pattern } })) return false;
  return !grammar.parsePattern(typeof pattern === "string" ? pattern : pattern.context).find({ rule: ERROR });
}

/** It keeps the rule's variables, since a constraint on one that is not defined is refused. */
function unmatchable(rule: unknown): Rule {
  const variables = JSON.stringify(rule).match(/\$[A-Z][A-Z\d_]*/g) ?? [];
  return { all: [NOTHING, ...variables.map((pattern) => ({ pattern }))] };
}

function mapValues(
  record: Record<string, unknown>,
  map: (value: unknown, key: string) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
