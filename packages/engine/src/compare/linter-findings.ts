import type { Finding, UnevaluatedRule } from "@lehre/schema";
import { beyond, keysOf, spend, type Tally, tally } from "../compare.ts";
import { withExcerpts } from "../findings.ts";
import { lint } from "../linting.ts";
import { type Policy, withRules } from "../policy.ts";
import { reversed } from "../renames.ts";
import type { Comparison } from "../since.ts";

interface Baselines {
  readonly earlier: Tally;
  readonly now: Tally;
}

/**
 * Those of the linters' findings that a change has made: all on changed lines, and any on another line that the linter
 * does not report for the file as it was.
 */
export async function newLinterFindings(
  findings: readonly Finding[],
  policy: Policy,
  comparison: Comparison,
  baseline: Baselines,
): Promise<{ findings: Finding[]; unevaluated: UnevaluatedRule[] }> {
  const { earlier, present, renames, changedLines, earlierLinter } = comparison;
  const tests = new Map<string | null, (line: number) => boolean>();
  for (const { path } of findings) if (path !== null && !tests.has(path)) tests.set(path, await changedLines(path));
  const isOnChangedLine = ({ path, line }: Finding): boolean => tests.get(path)?.(line ?? 0) ?? true;

  const [oldNames, oldFiles] = [reversed(renames), new Set(await earlier.tree.files())];
  const shown = await withExcerpts(findings, present.tree);
  const [fresh, unevaluated] = [[] as Finding[], [] as UnevaluatedRule[]];
  for (const rule of policy.rules) {
    const own = shown.filter(({ rule_id }) => rule_id === rule.id);
    const inDoubt = beyond(own, baseline.now).length < own.length || !own.every(isOnChangedLine);
    const paths = [...new Set(own.flatMap(({ path }) => (path === null ? [] : (oldNames.get(path) ?? path))))];
    const then = await lint(
      withRules(policy, (each) => each === rule),
      earlier.tree,
      inDoubt ? paths.filter((path) => oldFiles.has(path)) : [],
      earlierLinter(rule.covers),
    );
    const failure = then.unevaluated[0]?.reason ?? then.findings.find(({ path }) => path === null)?.detail;
    if (failure !== undefined) {
      const reason = `its findings cannot be told from old ones, as it fails on the files as they were: ${failure}`;
      unevaluated.push({ rule_id: rule.id, severity: rule.severity, reason });
      continue;
    }
    const old = (await withExcerpts(then.findings, earlier.tree)).map((finding) => ({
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
