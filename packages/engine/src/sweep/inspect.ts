import type { BaselineEntry, Finding, Matcher, Ruleset } from "@lehre/schema";
import { tallyBaseline } from "../baseline/entries.ts";
import { beyond } from "../compare/tally.ts";
import { type Evaluation, evaluate } from "../evaluate/evaluate.ts";
import { narrowed } from "../evaluate/narrow.ts";
import { isBlocking, type Policy } from "../evaluate/policy.ts";
import { isUnplaced } from "../evaluate/unplaced.ts";
import type { Tree } from "../tree/tree.ts";
import { lint, type RunLinter, type UnevaluatedRule } from "./linting.ts";

/** A project as it stands. */
export interface ProjectState {
  readonly ruleset: Ruleset;
  readonly baseline: readonly BaselineEntry[];
  readonly tree: Tree;
  readonly runLinter: RunLinter;
  readonly unreadableDirectories: readonly string[];
}

export interface Inspection extends Evaluation {
  readonly paths: readonly string[];
  /** Those of the findings that come from linters. */
  readonly linted: readonly Finding[];
  readonly unevaluatedRules: readonly UnevaluatedRule[];
  /** Whether the absence of a finding for this rule and file means that there is none. */
  judged(rule: string, path: string): boolean;
}

/** Applies every rule of the policy, linters too, to the whole tree or to `only` some files. `lints` narrows the linters further. */
export async function inspect(
  policy: Policy,
  project: ProjectState,
  only?: readonly string[],
  lints: Matcher = () => true,
): Promise<Inspection> {
  const { tree, runLinter, unreadableDirectories } = project;
  const paths = (only ?? (await tree.files())).filter(policy.governs);
  const whole = await evaluate(policy, tree, paths);
  const evaluation = only ? narrowed(whole, new Set(paths)) : whole;
  const linting = await lint(policy, tree, paths.filter(lints), runLinter);

  const applied = new Set(policy.rules.map(({ id }) => id));
  const undecided = new Set([
    ...policy.ruleset.rules.map(({ id }) => id).filter((id) => !applied.has(id)),
    ...[...linting.unevaluated, ...linting.findings.filter(({ path }) => path === null)].map(({ rule_id }) => rule_id),
    // What a graph rule finds in one file depends on others. What imports name depends on configuration.
    ...whole.gaps.flatMap(({ isConfig, rules }) =>
      rules.map(({ id }) => id).filter((id) => whole.graphs.has(id) || isConfig),
    ),
    ...evaluation.gaps.flatMap(({ path, rules }) => rules.map(({ id }) => `${id} ${path}`)),
    // An import that can no longer be placed may still be what the baseline knows it as.
    ...beyond(whole.findings.filter(isUnplaced), tallyBaseline(project.baseline)).map(({ rule_id, path }) =>
      whole.graphs.has(rule_id) ? rule_id : `${rule_id} ${path}`,
    ),
  ]);
  const linters = new Set(policy.rules.filter(({ evaluator }) => evaluator.needs === "linter").map(({ id }) => id));
  const asked = only && new Set(only);
  return {
    ...evaluation,
    paths,
    findings: [...evaluation.findings, ...linting.findings],
    linted: linting.findings,
    unevaluatedRules: linting.unevaluated,
    judged: (rule, path) =>
      (asked?.has(path) ?? true) &&
      (lints(path) || !linters.has(rule)) &&
      !undecided.has(rule) &&
      !undecided.has(`${rule} ${path}`) &&
      !unreadableDirectories.some((folder) => folder === "." || path.startsWith(`${folder}/`)),
  };
}

/** What an inspection could not evaluate, in plain words, and whether that fails a sweep. */
export function omissionsOf(
  { gaps, unevaluatedRules }: Inspection,
  { unreadableDirectories }: ProjectState,
): { blocks: boolean; what: string }[] {
  return [
    ...gaps.map(({ path, cause, rules }) => ({ blocks: rules.some(isBlocking), what: `${path}: ${cause.reason}` })),
    ...unevaluatedRules.map((rule) => ({ blocks: isBlocking(rule), what: `rule ${rule.rule_id}: ${rule.reason}` })),
    ...unreadableDirectories.map((path) => ({ blocks: true, what: `${path}: this folder cannot be read` })),
  ];
}
