import { type Example, type Finding, pathMatcher, type Rule, type Ruleset } from "@lehre/schema";
import { evaluate, type Gap } from "../evaluate/evaluate.ts";
import { type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import { filesOf } from "../graph/narrow.ts";
import type { Tree } from "../tree/tree.ts";

export interface ExampleResult {
  readonly rule_id: string;
  readonly expected: "violates" | "passes";
  readonly path: string;
  /** Null if it did as expected. */
  readonly failure: string | null;
}

export interface TestReport {
  readonly passed: boolean;
  readonly examples: readonly ExampleResult[];
  readonly rules_without_examples: readonly string[];
}

/** The project's tree with one file put in, or replaced. */
export type WithFile = (file: Example) => Tree;

interface Trial {
  /** False if no file could break it as the tree stands. A ban on paths needs none. */
  readonly hasFiles: boolean;
  readonly findings: readonly Finding[];
  readonly gaps: readonly Gap[];
}

/** Judges the tree by one rule, without the baseline. It runs no linter. */
export async function tryRule(ruleset: Ruleset, rule: Rule, tree: Tree): Promise<Trial> {
  const policy = policyOf({ ...ruleset, rules: [rule] });
  const files = await tree.files();
  const covered = files.filter((path) => policy.rules.some(({ covers }) => covers(path)));
  const { check } = rule;
  const lists = "layers" in check ? check.layers : "groups" in check ? check.groups : undefined;
  const matchers = lists?.map(pathMatcher) ?? [];
  const places = new Set(covered.map((path) => matchers.findIndex((matches) => matches(path))));
  const { findings, gaps } = await evaluate(policy, tree, files);
  return {
    hasFiles: check.kind === "forbid-path" || places.size > (lists ? 1 : 0),
    findings: await presented(findings, tree),
    gaps,
  };
}

/** Runs the examples of every rule through the evaluator, each laid over the real tree. */
export async function testExamples(ruleset: Ruleset, withFile: WithFile): Promise<TestReport> {
  const policy = policyOf(ruleset);
  const examples: ExampleResult[] = [];
  for (const rule of ruleset.rules) {
    const own = withRules(policy, ({ id }) => id === rule.id);
    for (const expected of ["violates", "passes"] as const) {
      for (const file of rule.examples?.[expected] ?? [])
        examples.push({
          rule_id: rule.id,
          expected,
          path: file.path,
          failure: await failureOf(own, file, expected, withFile),
        });
    }
  }
  const tested = new Set(examples.map(({ rule_id }) => rule_id));
  return {
    passed: examples.every(({ failure }) => failure === null),
    examples,
    rules_without_examples: ruleset.rules.map(({ id }) => id).filter((id) => !tested.has(id)),
  };
}

async function failureOf(
  policy: Policy,
  file: Example,
  expected: ExampleResult["expected"],
  withFile: WithFile,
): Promise<string | null> {
  const { path } = file;
  const { findings, gaps } = await evaluate(policy, withFile(file), [path]);
  const gap = gaps.find((each) => each.path === path);
  if (gap) return `it cannot be checked: ${gap.cause.reason}`;
  const found = findings.find((finding) => filesOf(finding).includes(path));
  if (expected === "passes") return found ? `it breaks the rule: ${found.detail || "it is part of a cycle"}` : null;
  if (found) return null;
  return policy.rules.some(({ covers }) => covers(path)) ? "it keeps the rule" : "the rule does not cover it";
}

/** Whether a blocking rule of the ruleset forbids this file as it is. */
export async function isForbidden(ruleset: Ruleset, file: Example, withFile: WithFile): Promise<boolean> {
  const policy = withRules(policyOf(ruleset), ({ severity }) => severity === "blocking");
  return (await failureOf(policy, file, "violates", withFile)) === null;
}
