import { literalPattern, type Ruleset } from "@lehre/schema";
import type { Renames } from "./renames.ts";

/** The files that the ruleset's `ignore` entries name in full. A wider pattern is about a place, not about a file. */
export function ignoredFiles({ rules }: Ruleset): string[] {
  const entries = rules.flatMap(({ check }) => ("ignore" in check ? check.ignore : []));
  return entries.flatMap(({ from, to }) => [from, to]).filter((pattern) => /^[^*?[{]+\.\w+$/.test(pattern));
}

/** The ruleset with one more `ignore` entry for each whose file has moved. The old one still serves the past. */
export function withFollowedIgnores(ruleset: Ruleset, renames: Renames): Ruleset {
  if (!ignoredFiles(ruleset).some((path) => renames.has(path))) return ruleset;
  const namesOf = (pattern: string): string[] => [pattern, ...[renames.get(pattern) ?? []].flat().map(literalPattern)];
  const rules = ruleset.rules.map((rule) => {
    if (!("ignore" in rule.check)) return rule;
    const ignore = rule.check.ignore.flatMap((entry) =>
      namesOf(entry.from).flatMap((from) => namesOf(entry.to).map((to) => ({ ...entry, from, to }))),
    );
    return { ...rule, check: { ...rule.check, ignore } };
  });
  return { ...ruleset, rules };
}
