// What a person has excused stays excused when its file moves. Asking git is slow, so only a stale entry makes for that.
import { type BaselineEntry, isSource, type Ruleset } from "@lehre/schema";
import { moved, tallyBaseline } from "../baseline/entries.ts";
import { fixedCount } from "../baseline/update.ts";
import { ignoredFiles, withFollowedIgnores } from "../compare/followed.ts";
import type { Renames } from "../compare/renames.ts";
import { beyond } from "../compare/tally.ts";
import type { Inspection, ProjectState } from "./inspect.ts";

export interface Moving extends ProjectState {
  /** The renames since the ruleset, or the baseline, was last committed. */
  renamesSince?(file: "ruleset" | "baseline"): Renames;
}

export async function followedRuleset({ ruleset, tree, renamesSince }: Moving): Promise<Ruleset> {
  const named = ignoredFiles(ruleset);
  const files = new Set(named.length > 0 ? await tree.files() : []);
  const isStale = named.some((path) => !files.has(path) && isSource(tree.languages, path));
  return isStale && renamesSince ? withFollowedIgnores(ruleset, renamesSince("ruleset")) : ruleset;
}

export function followedBaseline(
  { baseline, tree, renamesSince }: Moving,
  inspection: Inspection,
): readonly BaselineEntry[] {
  const couldHaveMoved =
    baseline.length > 0 &&
    beyond(inspection.findings, tallyBaseline(baseline)).length > 0 &&
    (fixedCount(baseline, inspection) > 0 || baseline.some(({ rule, path }) => !inspection.judged(rule, path)));
  return couldHaveMoved && renamesSince ? moved(baseline, renamesSince("baseline"), tree.languages) : baseline;
}
