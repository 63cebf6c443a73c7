import type { Finding, Matcher } from "@lehre/schema";
import { withExcerpts } from "../evaluate/findings.ts";
import { type Policy, withRules } from "../evaluate/policy.ts";
import { type Linting, lint, type RunLinter, type UnevaluatedRule } from "../sweep/linting.ts";
import type { Tree } from "../tree/tree.ts";
import { type Renames, reversed } from "./renames.ts";
import { beyond, keysOf, spend, type Tally, tally } from "./tally.ts";

/** An earlier state of the project, as a linter's findings are compared with it. */
export interface LinterPast {
  readonly tree: Tree;
  readonly renames: Renames;
  /** A test for the lines of a file that it did not have then. */
  changedLines(path: string): Promise<(line: number) => boolean>;
  /** Runs a linter as if the files that it `covers` had not changed. */
  linter(covers: Matcher): RunLinter;
}

interface Baselines {
  readonly earlier: Tally;
  readonly now: Tally;
}

/**
 * Those of the linters' findings that a change has made: all on changed lines, and any on another line that the linter
 * does not report for the file as it was. In a merge, they must be new to each side.
 */
export async function newLinterFindings(
  findings: readonly Finding[],
  policy: Policy,
  pasts: readonly LinterPast[],
  baseline: Baselines,
): Promise<Linting> {
  const results: Linting[] = [];
  for (const past of pasts) results.push(await newSince(past, findings, policy, baseline));
  const fresh = results.map((result) => new Set(result.findings));
  return {
    findings: findings.filter((finding) => fresh.every((each) => each.has(finding))),
    unevaluated: results.flatMap(({ unevaluated }) => unevaluated),
  };
}

async function newSince(
  past: LinterPast,
  findings: readonly Finding[],
  policy: Policy,
  baseline: Baselines,
): Promise<Linting> {
  const { renames, changedLines } = past;
  const tests = new Map<string | null, (line: number) => boolean>();
  for (const { path } of findings) if (path !== null && !tests.has(path)) tests.set(path, await changedLines(path));
  const isOnChangedLine = ({ path, line }: Finding): boolean => tests.get(path)?.(line ?? 0) ?? true;

  const [oldNames, oldFiles] = [reversed(renames), new Set(await past.tree.files())];
  const [fresh, unevaluated] = [[] as Finding[], [] as UnevaluatedRule[]];
  for (const rule of policy.rules) {
    const own = findings.filter(({ rule_id }) => rule_id === rule.id);
    const inDoubt = beyond(own, baseline.now).length < own.length || !own.every(isOnChangedLine);
    const paths = [...new Set(own.flatMap(({ path }) => (path === null ? [] : (oldNames.get(path) ?? path))))];
    const then = await lint(
      withRules(policy, (each) => each === rule),
      past.tree,
      inDoubt ? paths.filter((path) => oldFiles.has(path)) : [],
      past.linter(rule.covers),
    );
    const failure = then.unevaluated[0]?.reason ?? then.findings.find(({ path }) => path === null)?.detail;
    if (failure !== undefined) {
      const reason = `its findings cannot be told from old ones, as it fails on the files as they were: ${failure}`;
      unevaluated.push({ rule_id: rule.id, severity: rule.severity, reason });
      continue;
    }
    const old = (await withExcerpts(then.findings, past.tree)).map((finding) => ({
      ...finding,
      path: renames.get(finding.path ?? "") ?? finding.path,
    }));
    fresh.push(...newAmong(own, old, isOnChangedLine, baseline));
  }
  return { findings: fresh, unevaluated };
}

/** The baseline excuses a finding on a changed line only if the file had it, or the entry is new. */
function newAmong(
  now: readonly Finding[],
  old: readonly Finding[],
  isOnChangedLine: (finding: Finding) => boolean,
  baseline: Baselines,
): Finding[] {
  // A message may hold a measure, such as a function's length, that any edit changes.
  const messageOf = ({ path, detail }: Finding): string => `${path}\0${detail.replace(/\d+/g, "N")}`;
  const lineOf = (finding: Finding): string => `${messageOf(finding)}\0${finding.excerpt?.text}`;
  const [lines, messages] = [tally(old.map(lineOf)), tally(old.map(messageOf))];
  const kept = new Set(now.filter((each) => !isOnChangedLine(each) && spend(lines, lineOf(each))));
  for (const finding of kept) spend(messages, messageOf(finding));
  const rest = now.filter((finding) => !kept.has(finding));
  const unrecorded = new Set(beyond([...kept, ...rest], baseline.now));
  const hasNewEntry = (finding: Finding): boolean =>
    keysOf(finding).every((key) => (baseline.now.get(key) ?? 0) > (baseline.earlier.get(key) ?? 0));
  return rest.filter(
    (finding) => unrecorded.has(finding) || !(hasNewEntry(finding) || spend(messages, messageOf(finding))),
  );
}
