import type { BaselineEntry, BaselineUpdate, Finding } from "@lehre/schema";
import { beyond, keyOf, type Tally, tallyFindings } from "./compare.ts";
import { countOf } from "./graph/cycles.ts";
import { type Inspection, inspect, omissionsOf, type Subject } from "./inspect.ts";
import { isBlocking, policyOf } from "./policy.ts";
import { followRenames, type Renames } from "./renames.ts";

export function keyOfEntry({ rule, path, subject }: BaselineEntry): string {
  return keyOf(rule, path, subject);
}

/** A merge can repeat an entry. The larger count stands, not their sum. */
export function distinct(entries: readonly BaselineEntry[]): BaselineEntry[] {
  const ascending = entries.toSorted((a, b) => a.count - b.count);
  return [...new Map(ascending.map((entry) => [keyOfEntry(entry), entry])).values()];
}

export function tallyBaseline(entries: readonly BaselineEntry[]): Tally {
  return new Map(distinct(entries).map((entry) => [keyOfEntry(entry), entry.count]));
}

/** An earlier baseline, under both the old and the new names of its files. */
export function tallyEarlier(entries: readonly BaselineEntry[], renames: Renames): Tally {
  return tallyBaseline([...entries, ...moved(entries, renames)]);
}

function total(entries: readonly BaselineEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** The baseline without what the inspection shows to be fixed. What it did not judge stays. */
function pruned(entries: readonly BaselineEntry[], { findings, judged }: Inspection): BaselineEntry[] {
  const present = tallyFindings(findings);
  return distinct(entries).flatMap((entry) => {
    const count = judged(entry.rule, entry.path)
      ? Math.min(entry.count, present.get(keyOfEntry(entry)) ?? 0)
      : entry.count;
    return count > 0 ? { ...entry, count } : [];
  });
}

export function fixedCount(entries: readonly BaselineEntry[], inspection: Inspection): number {
  return total(distinct(entries)) - total(pruned(entries, inspection));
}

export async function updateBaseline(
  subject: Subject,
  prune: boolean,
  renames: Renames,
): Promise<{ entries: BaselineEntry[]; update: BaselineUpdate }> {
  const inspection = await inspect(policyOf(subject.ruleset), subject);
  const { findings } = inspection;
  const kept = pruned(moved(subject.baseline, renames), inspection);
  const entries = prune ? kept : distinct([...kept, ...entriesFor(findings)]);

  const recorded = tallyBaseline(subject.baseline);
  const left = [
    ...omissionsOf(inspection, subject),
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
    removed: total(distinct(subject.baseline)) - total(kept),
    moved: total(kept.filter((entry) => !recorded.has(keyOfEntry(entry)))),
    not_recorded: left.map(({ what }) => what),
  };
  return { entries, update };
}

function entriesFor(findings: readonly Finding[]): BaselineEntry[] {
  const counts = tallyFindings(findings);
  return findings.flatMap(({ rule_id: rule, path, subjects }) =>
    path === null
      ? []
      : subjects.map((subject) => ({ path, rule, subject, count: counts.get(keyOf(rule, path, subject)) ?? 1 })),
  );
}

export function moved(entries: readonly BaselineEntry[], renames: Renames): BaselineEntry[] {
  const follow = followRenames(renames);
  return entries.map((entry) => {
    const { path, subjects } = follow({ path: entry.path, subjects: [entry.subject] });
    return { ...entry, path, subject: subjects.join() };
  });
}
