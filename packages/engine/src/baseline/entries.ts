import type { BaselineEntry, Language } from "@lehre/schema";
import { followRenames, type Renames } from "../compare/renames.ts";
import { keyOf, type Tally } from "../compare/tally.ts";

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
export function tallyEarlier(
  entries: readonly BaselineEntry[],
  renames: Renames,
  languages: readonly Language[],
): Tally {
  return tallyBaseline([...entries, ...moved(entries, renames, languages)]);
}

export function moved(
  entries: readonly BaselineEntry[],
  renames: Renames,
  languages: readonly Language[],
): BaselineEntry[] {
  const follow = followRenames(renames, languages);
  return entries.map((entry) => {
    const { path, subjects } = follow({ path: entry.path, subjects: [entry.subject] });
    return { ...entry, path, subject: subjects.join() };
  });
}
