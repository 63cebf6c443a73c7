import type { Finding } from "@lehre/schema";
import { inReadingOrder } from "../evaluate/findings.ts";

/** How often each rule, file and subject occurs. Lines play no part, so code may move. */
export type Tally = Map<string, number>;

/** As much of a finding as it takes to recognise it later. */
export type Debt = Pick<Finding, "rule_id" | "path" | "subjects" | "excerpt">;

export function keyOf(rule: string, path: string | null, subject: string): string {
  return `${rule}\0${path ?? ""}\0${subject}`;
}

export function keysOf({ rule_id, path, subjects }: Debt): string[] {
  return subjects.map((subject) => keyOf(rule_id, path, subject));
}

export function tally(keys: Iterable<string>): Tally {
  const counts: Tally = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function tallyFindings(findings: readonly Debt[]): Tally {
  return tally(findings.flatMap(keysOf));
}

/** Takes one from a count, and tells whether there was one to take. */
export function spend(counts: Tally, key: string): boolean {
  const left = counts.get(key) ?? 0;
  if (left > 0) counts.set(key, left - 1);
  return left > 0;
}

/** The findings with a subject that `known` does not account for. Earlier findings are accounted for first. */
export function beyond(findings: readonly Finding[], known: Tally): Finding[] {
  if (known.size === 0) return [...findings];
  const unspent = new Map(known);
  return findings.filter((finding) => keysOf(finding).filter((key) => !spend(unspent, key)).length > 0);
}

/**
 * The findings of `after` that neither `before` nor the baseline has. Where one subject occurs more often
 * than it did, the blame goes to the lines whose text is new.
 */
export function added(after: readonly Finding[], before: readonly Debt[], baseline: Tally): Finding[] {
  const known = tallyFindings(before);
  // The baseline describes the same old findings, so the two are not added up.
  const grown = new Set<string>();
  for (const [key, count] of tallyFindings(after)) {
    known.set(key, Math.max(known.get(key) ?? 0, baseline.get(key) ?? 0));
    if (count > (known.get(key) ?? 0)) grown.add(key.split("\0")[1] ?? "");
  }
  const inGrownFile = ({ path }: Debt): boolean => grown.has(path ?? "");
  const suspects = after.filter(inGrownFile);

  const lineOf = ({ rule_id, path, excerpt }: Debt): string => keyOf(rule_id, path, excerpt?.text.trim() ?? "");
  const oldLines = tally(before.filter(inGrownFile).map(lineOf));
  const unchanged = new Set(suspects.filter((finding) => spend(oldLines, lineOf(finding))));
  return beyond([...unchanged, ...suspects.filter((finding) => !unchanged.has(finding))], known).sort(inReadingOrder);
}
