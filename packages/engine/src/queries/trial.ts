import type { Example, Finding, Rule, Ruleset } from "@lehre/schema";
import { editFindings } from "../evaluate/changes.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import type { Gap } from "../evaluate/gap.ts";
import { filesOf } from "../evaluate/narrow.ts";
import { type Policy, policyOf, withRules } from "../evaluate/policy.ts";
import { presented } from "../evaluate/present.ts";
import { settled } from "../evaluate/unplaced.ts";
import { changeOf } from "../tree/change.ts";
import { withChanges } from "../tree/overlay.ts";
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

interface Trial {
  /** Why no file could break it as the tree stands. */
  readonly whyIdle: string | undefined;
  readonly findings: readonly Finding[];
  readonly gaps: readonly Gap[];
}

/** Judges the tree by one rule, without the baseline. It runs no linter. */
export async function tryRule(ruleset: Ruleset, rule: Rule, tree: Tree): Promise<Trial> {
  const policy = policyOf({ ...ruleset, rules: [rule] }, tree.languages);
  const files = await tree.files();
  const covered = files.filter((path) => policy.rules.some(({ covers }) => covers(path)));
  const { findings, gaps } = settled(await evaluate(policy, tree, files), policy);
  return {
    whyIdle: policy.rules[0]?.evaluator.whyIdle(covered),
    findings: await presented(findings, tree),
    gaps,
  };
}

/** Runs the examples of every rule through the evaluator, each laid over the real tree. */
export async function testExamples(ruleset: Ruleset, tree: Tree): Promise<TestReport> {
  const policy = policyOf(ruleset, tree.languages);
  const examples: ExampleResult[] = [];
  for (const rule of ruleset.rules) {
    const own = withRules(policy, ({ id }) => id === rule.id);
    for (const expected of ["violates", "passes"] as const) {
      for (const file of rule.examples?.[expected] ?? [])
        examples.push({
          rule_id: rule.id,
          expected,
          path: file.path,
          failure: await failureOf(own, file, expected, tree),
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
  tree: Tree,
): Promise<string | null> {
  const { path } = file;
  // An example counts even where git would ignore it.
  const change = changeOf(file, (await tree.files()).includes(path));
  const after = withChanges(tree, [change]);
  const { findings, gaps } = settled(await evaluate(policy, after, [path]), policy);
  findings.push(...(await editFindings(policy, [change], { before: tree, after }, async () => [tree])));
  const gap = gaps.find((each) => each.path === path);
  if (gap) return `it cannot be checked: ${gap.cause.reason}`;
  const found = findings.find((finding) => filesOf(finding).includes(path));
  if (expected === "passes") return found ? `it breaks the rule: ${found.detail || "it is part of a cycle"}` : null;
  if (found) return null;
  return policy.rules.some(({ covers }) => covers(path)) ? "it keeps the rule" : "the rule does not cover it";
}

/** Whether a blocking rule of the ruleset forbids this file as it is. */
export async function isForbidden(ruleset: Ruleset, file: Example, tree: Tree): Promise<boolean> {
  const policy = withRules(policyOf(ruleset, tree.languages), ({ severity }) => severity === "blocking");
  return (await failureOf(policy, file, "violates", tree)) === null;
}
