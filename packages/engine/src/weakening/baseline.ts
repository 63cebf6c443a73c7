import type { BaselineEntry, Loaded, Ruleset } from "@lehre/schema";
import { distinct, keyOfEntry, moved, tallyBaseline, tallyEarlier } from "../baseline/entries.ts";
import { debtsIn } from "../compare/additions.ts";
import { type Renames, reversed } from "../compare/renames.ts";
import { entriesOf, type Snapshot } from "../compare/snapshot.ts";
import { type Tally, tallyFindings } from "../compare/tally.ts";
import { isBlocking, policyOf, withRules } from "../evaluate/policy.ts";

/** What the baseline excuses `now` and did not `then`, in plain words. */
export async function baselineGrowth(then: Snapshot, now: Snapshot, renames: Renames): Promise<string[]> {
  const { languages } = now.tree;
  const [old, next] = [entriesOf(then), entriesOf(now)];
  // The findings of a rule that did not block were allowed without any entry.
  const blocked = new Set(
    rulesOf(then.ruleset)
      .filter(isBlocking)
      .map(({ id }) => id),
  );
  const exempt = new Set(
    rulesOf(now.ruleset)
      .map(({ id }) => id)
      .filter((id) => !blocked.has(id)),
  );
  const gained = excess(next, tallyEarlier(old, renames, languages)).filter(({ rule }) => !exempt.has(rule));
  const dropped = excess(old, tallyBaseline([...next, ...moved(next, reversed(renames), languages)]));

  return (await notMovedEarlier(gained, dropped, then)).map(
    ({ rule, path, subject, count }) =>
      `the baseline gains ${count === 1 ? "1 finding" : `${count} findings`} of rule ${rule} in ${path} (${subject})`,
  );
}

/**
 * A prune can come after its rename has been merged. It then trades entries that were stale already for as many that
 * were findings already. That needs no history, which a shallow clone would not have.
 */
async function notMovedEarlier(
  gained: readonly BaselineEntry[],
  dropped: readonly BaselineEntry[],
  then: Snapshot,
): Promise<readonly BaselineEntry[]> {
  const { ruleset, tree } = then;
  if (gained.length === 0 || dropped.length === 0 || ruleset?.status !== "loaded") return gained;
  const policy = withRules(policyOf(ruleset.value, tree.languages), ({ id }) => gained.some(({ rule }) => rule === id));
  const files = new Set(await tree.files());
  const paths = [...new Set([...gained, ...dropped].map(({ path }) => path))].filter((path) => files.has(path));
  const found = tallyFindings(await debtsIn(policy, tree, paths));
  // No linter is run on the past, so there the file alone tells.
  const linters = new Set(policy.rules.filter(({ evaluator }) => evaluator.needs === "linter").map(({ id }) => id));
  const occurred = (entry: BaselineEntry): boolean =>
    linters.has(entry.rule) ? files.has(entry.path) : found.has(keyOfEntry(entry));

  const recorded = tallyBaseline(entriesOf(then));
  const credit: Tally = new Map();
  for (const entry of dropped)
    if (!occurred(entry)) credit.set(entry.rule, (credit.get(entry.rule) ?? 0) + entry.count);
  return gained.filter((entry) => {
    const left = (credit.get(entry.rule) ?? 0) - entry.count;
    const key = keyOfEntry(entry);
    const isMove = left >= 0 && !recorded.has(key) && occurred(entry) && (found.get(key) ?? entry.count) >= entry.count;
    if (isMove) credit.set(entry.rule, left);
    return !isMove;
  });
}

/** Each entry with what its count has beyond `known`, if anything. */
function excess(entries: readonly BaselineEntry[], known: Tally): BaselineEntry[] {
  return distinct(entries)
    .map((entry) => ({ ...entry, count: entry.count - (known.get(keyOfEntry(entry)) ?? 0) }))
    .filter(({ count }) => count > 0);
}

function rulesOf(ruleset: Loaded<Ruleset> | undefined): Ruleset["rules"] {
  return ruleset?.status === "loaded" ? ruleset.value.rules : [];
}
