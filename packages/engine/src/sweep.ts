import {
  compareText,
  type JudgementQuestion,
  type Ruleset,
  type Severity,
  type SkippedFolder,
  type SweepReport,
  type UnevaluatedFile,
} from "@lehre/schema";
import { evaluate, type Gap } from "./evaluate.ts";
import { withExcerpts } from "./findings.ts";
import { lint, type RunLinter } from "./linting.ts";
import { type ActiveRule, activeRules, isBlocking, isGoverned } from "./rules.ts";
import type { Tree } from "./tree.ts";

export interface Sweep {
  readonly ruleset: Ruleset;
  readonly tree: Tree;
  readonly runLinter: RunLinter;
  readonly unreadableDirectories: readonly string[];
  readonly skippedFolders: readonly SkippedFolder[];
  /** Only these files, instead of the whole tree. */
  readonly only?: readonly string[];
  /** Report only this severity, and fail on anything reported. */
  readonly severity?: Severity | "all";
}

export async function sweep(request: Sweep): Promise<SweepReport> {
  const { tree, only, severity, unreadableDirectories } = request;
  const rules = activeRules(request.ruleset).filter((rule) => [undefined, "all", rule.severity].includes(severity));
  const paths = (only ?? (await tree.files())).filter(isGoverned);
  const { findings, gaps } = await evaluate(rules, tree, paths);
  const linting = await lint(rules, tree, paths, request.runLinter);

  const violations = await withExcerpts([...findings, ...linting.findings], tree);
  const unevaluatedFiles = gaps.map(unevaluatedFile).sort((a, b) => compareText(a.path, b.path));
  const perRule = (status: Gap["cause"]["status"]): { path: string; rule_id: string }[] =>
    gaps
      .filter(({ cause }) => cause.status === status)
      .flatMap(({ path, rules }) => rules.map(({ id }) => ({ path, rule_id: id })))
      .sort((a, b) => compareText(a.path, b.path));
  const unreadableFiles = perRule("unreadable");

  const deciding = rules.filter(({ evaluator }) => evaluator.needs !== "reader");
  const faults = [
    ...violations,
    ...unevaluatedFiles,
    ...linting.unevaluated,
    ...(unreadableDirectories.length > 0 ? deciding : []),
  ];
  return {
    passed: !faults.some((fault) => severity !== undefined || isBlocking(fault)),
    violations,
    unevaluated_unparseable: perRule("unparseable").map(({ path, rule_id }) => `${path} (rule ${rule_id})`),
    unevaluated_files: unevaluatedFiles,
    unevaluated_rules: linting.unevaluated,
    unreadable_files: unreadableFiles,
    unreadable_directories: unreadableDirectories,
    needs_judgement_pass: rules.flatMap((rule) => questionOf(rule, paths)),
    skipped_folders: request.skippedFolders,
    rules_without_files: only ? [] : rules.filter((rule) => isIdle(rule, paths)).map(({ id }) => id),
    sweep_complete: unreadableDirectories.length + unreadableFiles.length + linting.unevaluated.length === 0,
    files_swept: paths.length,
    rules_applied: rules.length,
  };
}

function unevaluatedFile({ path, cause, rules }: Gap): UnevaluatedFile {
  return {
    path,
    line: cause.span?.line ?? null,
    column: cause.span?.column ?? null,
    reason: cause.reason,
    rule_ids: rules.map(({ id }) => id),
    severity: rules.some(isBlocking) ? "blocking" : "advisory",
  };
}

function questionOf(
  { id, rationale, paths, covers, evaluator }: ActiveRule,
  files: readonly string[],
): JudgementQuestion[] {
  if (evaluator.needs !== "reader") return [];
  return [{ rule_id: id, asks: evaluator.asks, rationale, paths, matching_files: files.filter(covers) }];
}

/** A path rule that matches no file is doing its job. Any other has nothing to judge. */
function isIdle({ evaluator, covers }: ActiveRule, files: readonly string[]): boolean {
  return evaluator.needs !== "path" && !files.some(covers);
}
