import type { BaselineEntry, Finding } from "@lehre/schema";
import { historyUnderBoth } from "../compare/additions.ts";
import type { Renames } from "../compare/renames.ts";
import { entriesOf, type Snapshot } from "../compare/snapshot.ts";
import { keysOf, type Tally, tallyFindings } from "../compare/tally.ts";
import { type Policy, withRules } from "../evaluate/policy.ts";
import { distinct, keyOfEntry, tallyBaseline, tallyEarlier } from "./entries.ts";

/** The commit that a change is judged against. */
export interface Base extends Pick<Snapshot, "tree" | "ruleset" | "baseline"> {
  readonly renames: Renames;
}

/**
 * What a change adds beyond the baseline. An entry excuses an addition only if the base had the finding, or if the entry
 * is newer than the base. So an edit can be undone, and a finding that was fixed for good cannot come back.
 * `additionsBeyond` is asked again only if an entry could matter.
 */
export async function unexcused(
  policy: Policy,
  additionsBeyond: (excused: Tally) => Promise<Finding[]>,
  baseline: () => Promise<readonly BaselineEntry[]>,
  base: () => Promise<Base>,
): Promise<Finding[]> {
  const all = await additionsBeyond(new Map());
  const keys = tallyFindings(all);
  const entries = all.length > 0 ? distinct(await baseline()).filter((entry) => keys.has(keyOfEntry(entry))) : [];
  if (entries.length === 0) return all;

  const then = await base();
  const recorded = tallyEarlier(entriesOf(then), then.renames, policy.languages);
  const old = entries.filter((entry) => entry.count <= (recorded.get(keyOfEntry(entry)) ?? 0));
  const concerned = withRules(policy, ({ id }) => old.some(({ rule }) => rule === id));
  const paths = [...new Set(old.map(({ path }) => path))];
  const found = tallyFindings(await historyUnderBoth(concerned, then, then.renames)(paths));
  const excused = tallyBaseline(entries);
  for (const entry of old) excused.set(keyOfEntry(entry), Math.min(entry.count, found.get(keyOfEntry(entry)) ?? 0));

  const isBack = (finding: Finding): boolean => keysOf(finding).some((key) => excused.get(key) === 0);
  return (await additionsBeyond(excused)).map((finding) =>
    isBack(finding)
      ? { ...finding, detail: `${finding.detail} (it was fixed, so its old entry no longer counts)` }
      : finding,
  );
}
