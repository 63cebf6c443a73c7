import type { Finding } from "@lehre/schema";
import type { LineStatus, Lock } from "@lehre/scope";
import { tallyBaseline, tallyEarlier } from "../baseline/entries.ts";
import { unexcused } from "../baseline/excuses.ts";
import type { Bases } from "../evaluate/changes.ts";
import { withExcerpts } from "../evaluate/findings.ts";
import type { Gap } from "../evaluate/gap.ts";
import type { Policy } from "../evaluate/policy.ts";
import type { Inspection, ProjectState } from "../sweep/inspect.ts";
import type { RunLinter, UnevaluatedRule } from "../sweep/linting.ts";
import { linesBeside, openLinesIn } from "../weakening/lines.ts";
import { changedScripts, type NewCommand, newCommands } from "../weakening/linter-commands.ts";
import { unearnedMarkers } from "../weakening/markers.ts";
import { inRuleset, projectWeakenings, withoutSuppressions } from "../weakening/project.ts";
import type { Weakening } from "../weakening/weakening.ts";
import { additions, historyUnderBoth, type Incoming, withoutIncoming } from "./additions.ts";
import { debtsOf, UNEVALUABLE } from "./debts.ts";
import { type LinterPast, newLinterFindings } from "./linter-findings.ts";
import type { Renames } from "./renames.ts";
import { entriesOf, type Pasts, type Snapshot } from "./snapshot.ts";

/** An earlier state of the project, and how the present one differs from it. */
export interface Comparison {
  readonly ref: string;
  readonly commit: string;
  /** The present is git's index. */
  readonly staged: boolean;
  readonly earlier: Snapshot;
  readonly present: Snapshot;
  readonly renames: Renames;
  /** The other sides of a merge that is being committed. */
  readonly incoming?: readonly Incoming[];
  /** Files whose content is new. */
  readonly changed: ReadonlySet<string>;
  /** Those, and every file that is gone or has moved, by both its names. */
  readonly touched: readonly string[];
  /** The lines of work that the change belongs to, and the locks of those that are open. */
  readonly lines: readonly LineStatus[];
  readonly locks: readonly Lock[];
  /** The base, and the other sides of a merge. */
  readonly linterPasts: readonly LinterPast[];
  readonly olderPasts: Pasts;
  readonly bases: Bases;
  /** What it takes git or the hosts' settings to see: a hook taken out, a line that the branch opened and deleted. */
  readonly otherWeakenings: readonly Weakening[];
  /** The ruleset is no file of the repository, so no branch can have put a command there. */
  readonly isRulesetLocal: boolean;
  readonly acceptsWeakening: boolean;
}

interface Novelties {
  readonly violations: readonly Finding[];
  readonly gaps: readonly Gap[];
  readonly unevaluatedRules: readonly UnevaluatedRule[];
  readonly weakenings: readonly Weakening[];
}

/** Whoever writes a branch must not choose what runs on the machine that judges it. */
export async function withoutNewCommands(run: RunLinter, comparison: Comparison): Promise<RunLinter> {
  const commands = comparison.acceptsWeakening ? [] : await commandsOf(comparison);
  const held = new Set(commands.map(({ command }) => `${command}`));
  return async (command, files) =>
    held.has(`${command}`)
      ? [{ failure: "its command is new or changed, and runs only once that is accepted" }]
      : run(command, files);
}

async function commandsOf({ earlier, present, touched, isRulesetLocal }: Comparison): Promise<NewCommand[]> {
  if (present.ruleset?.status !== "loaded") return [];
  const old = earlier.ruleset?.status === "loaded" ? earlier.ruleset.value : undefined;
  const next = present.ruleset.value;
  return [
    ...(isRulesetLocal ? [] : newCommands(old, next)),
    ...(await changedScripts(next, { tree: earlier.tree, touched }, present.tree)),
  ];
}

/** What an inspection shows that the earlier state, judged by today's rules, does not. */
export async function newSince(
  comparison: Comparison,
  policy: Policy,
  inspection: Inspection,
  project: ProjectState,
): Promise<Novelties> {
  const { earlier, present, renames, changed } = comparison;
  const touched = new Set(comparison.touched);
  const linted = new Set(inspection.linted);
  const debts = debtsOf(policy, {
    ...inspection,
    findings: inspection.findings.filter((finding) => !linted.has(finding)),
  });
  const now = await withExcerpts(debts, present.tree);
  const history = historyUnderBoth(policy, earlier, renames);
  const fresh = await unexcused(
    policy,
    async (excused) =>
      withoutIncoming(await additions(now, history, async () => excused), now, policy, comparison.incoming),
    async () => project.baseline,
    async () => ({ ...earlier, renames }),
  );
  const { findings, weakenings: suppressions } = withoutSuppressions(fresh);
  const broken = new Set(findings.filter(({ rule_id }) => rule_id === UNEVALUABLE).map(({ path }) => path));
  const byLinters = await newLinterFindings(
    await withExcerpts(
      inspection.linted.filter(({ path }) => path === null || touched.has(path)),
      present.tree,
    ),
    policy,
    comparison.linterPasts,
    {
      earlier: tallyEarlier(entriesOf(earlier), renames, policy.languages),
      now: tallyBaseline(project.baseline),
    },
  );
  return {
    violations: [...findings.filter(({ rule_id }) => rule_id !== UNEVALUABLE), ...byLinters.findings],
    // A file that was unevaluable before counts once it is edited: the edit could hide anything.
    gaps: inspection.gaps.filter(({ path }) => broken.has(path) || changed.has(path)),
    unevaluatedRules: [...inspection.unevaluatedRules, ...byLinters.unevaluated],
    weakenings: await weakeningsOf(comparison, project, suppressions),
  };
}

async function weakeningsOf(
  comparison: Comparison,
  project: ProjectState,
  suppressions: readonly Weakening[],
): Promise<Weakening[]> {
  const { earlier, present, renames, touched, olderPasts, otherWeakenings } = comparison;
  const all = [
    ...(await projectWeakenings(earlier, present, { tree: earlier.tree, renames, touched }, olderPasts)),
    ...inRuleset(present.ruleset?.status === "loaded" ? present.ruleset.text : "", await commandsOf(comparison)),
    ...linesBeside(await openLinesIn(earlier.tree), comparison.locks),
    ...(earlier.ruleset ? [...suppressions, ...otherWeakenings, ...(await unearnedMarkers(earlier, project))] : []),
  ];
  return [...new Map(all.map((weakening) => [weakening.detail, weakening])).values()];
}
