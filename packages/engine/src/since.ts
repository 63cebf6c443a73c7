import type { Finding, LineStatus, Weakening } from "@lehre/schema";
import type { Lock } from "@lehre/scope";
import { additions, historyIn, type Incoming, withoutIncoming } from "./additions.ts";
import { beyond, type Tally } from "./compare.ts";
import { debtsOf, UNEVALUABLE } from "./debts.ts";
import type { Gap } from "./evaluate.ts";
import { withExcerpts } from "./findings.ts";
import type { Inspection } from "./inspect.ts";
import { loosenings, withoutSuppressions } from "./loosening.ts";
import type { Policy } from "./policy.ts";
import type { Renames } from "./renames.ts";
import type { Snapshot } from "./snapshot.ts";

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
  changedLines(path: string): Promise<(line: number) => boolean>;
  readonly acceptsWeakening: boolean;
}

interface Novelties {
  readonly violations: readonly Finding[];
  readonly gaps: readonly Gap[];
  readonly weakenings: readonly Weakening[];
}

/** What an inspection shows that the earlier state, judged by today's rules, does not. */
export async function newSince(
  comparison: Comparison,
  policy: Policy,
  inspection: Inspection,
  baseline: Tally,
): Promise<Novelties> {
  const { earlier, present, renames, changed } = comparison;
  const linted = new Set(inspection.linted);
  const debts = debtsOf(policy, {
    ...inspection,
    findings: inspection.findings.filter((finding) => !linted.has(finding)),
  });
  const now = await withExcerpts(debts, present.tree);
  const fresh = await additions(now, historyIn(policy, earlier.tree, renames), async () => baseline);
  const { findings, weakenings } = withoutSuppressions(await withoutIncoming(fresh, now, policy, comparison.incoming));
  const broken = new Set(findings.filter(({ rule_id }) => rule_id === UNEVALUABLE).map(({ path }) => path));
  return {
    violations: [
      ...findings.filter(({ rule_id }) => rule_id !== UNEVALUABLE),
      ...(await onChangedLines(inspection.linted, comparison, baseline)),
    ],
    // A file that was unevaluable before counts once it is edited: the edit could hide anything.
    gaps: inspection.gaps.filter(({ path }) => broken.has(path) || changed.has(path)),
    weakenings: [...(await loosenings(earlier, present, renames)), ...(earlier.ruleset ? weakenings : [])],
  };
}

async function onChangedLines(
  findings: readonly Finding[],
  { changedLines }: Comparison,
  baseline: Tally,
): Promise<Finding[]> {
  const tests = new Map<string | null, (line: number) => boolean>();
  for (const { path } of findings) if (path !== null && !tests.has(path)) tests.set(path, await changedLines(path));
  const isNew = ({ path, line }: Finding): boolean => tests.get(path)?.(line ?? 0) ?? true;
  // The baseline's counts go to the old lines first.
  return beyond([...findings.filter((finding) => !isNew(finding)), ...findings.filter(isNew)], baseline).filter(isNew);
}
