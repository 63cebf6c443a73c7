import type { BaselineEntry, Finding } from "@lehre/schema";
import { withFollowedIgnores } from "../compare/followed.ts";
import type { Renames } from "../compare/renames.ts";
import { beyond, keyOf, tallyFindings } from "../compare/tally.ts";
import { countOf } from "../evaluate/knot-findings.ts";
import { isBlocking, policyOf } from "../evaluate/policy.ts";
import { type Inspection, inspect, omissionsOf, type ProjectState } from "../sweep/inspect.ts";
import { distinct, keyOfEntry, moved, tallyBaseline } from "./entries.ts";

export interface BaselineUpdate {
  /** False if something blocking could not be recorded, so that a sweep still fails. */
  readonly passed: boolean;
  /** The findings that the baseline hides now, as a sweep counts them. */
  readonly findings: number;
  /** Counts of entries: in the baseline now, new to it, dropped from it, and under a new name. */
  readonly total: number;
  readonly added: number;
  readonly removed: number;
  readonly moved: number;
  /** What was not evaluated, and so cannot be recorded. Its old entries are kept. */
  readonly not_recorded: readonly string[];
}

export async function updateBaseline(
  project: ProjectState,
  prune: boolean,
  renames: Renames,
): Promise<{ entries: BaselineEntry[]; update: BaselineUpdate }> {
  const { languages } = project.tree;
  const inspection = await inspect(policyOf(withFollowedIgnores(project.ruleset, renames), languages), project);
  const { findings } = inspection;
  const kept = pruned(moved(project.baseline, renames, languages), inspection);
  const entries = prune ? kept : distinct([...kept, ...entriesFor(findings)]);

  const recorded = tallyBaseline(project.baseline);
  const left = [
    ...omissionsOf(inspection, project),
    // To record a linter's failure as a whole would hide every later one.
    ...findings
      .filter(({ path }) => path === null)
      .map((finding) => ({
        blocks: isBlocking(finding),
        what: `rule ${finding.rule_id}: it failed without naming a file`,
      })),
  ];
  const update = {
    passed: prune || !left.some(({ blocks }) => blocks),
    findings: countOf(findings, beyond(findings, tallyBaseline(entries))),
    total: total(entries),
    added: total(entries) - total(kept),
    removed: total(distinct(project.baseline)) - total(kept),
    moved: total(kept.filter((entry) => !recorded.has(keyOfEntry(entry)))),
    not_recorded: left.map(({ what }) => what),
  };
  return { entries, update };
}

export function entriesFor(findings: readonly Finding[]): BaselineEntry[] {
  const counts = tallyFindings(findings);
  return findings.flatMap(({ rule_id: rule, path, subjects }) =>
    path === null
      ? []
      : subjects.map((subject) => ({ path, rule, subject, count: counts.get(keyOf(rule, path, subject)) ?? 1 })),
  );
}

export function fixedCount(entries: readonly BaselineEntry[], inspection: Inspection): number {
  return total(distinct(entries)) - total(pruned(entries, inspection));
}

/** The baseline without what the inspection shows to be fixed. What it did not judge stays. */
export function pruned(entries: readonly BaselineEntry[], { findings, judged }: Inspection): BaselineEntry[] {
  const present = tallyFindings(findings);
  return distinct(entries).flatMap((entry) => {
    const count = judged(entry.rule, entry.path)
      ? Math.min(entry.count, present.get(keyOfEntry(entry)) ?? 0)
      : entry.count;
    return count > 0 ? { ...entry, count } : [];
  });
}

export function total(entries: readonly BaselineEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}
