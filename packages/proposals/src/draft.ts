import { type Check, canonicalJson, loadRuleset, type Rule, type Ruleset } from "@lehre/schema";
import type { Draft } from "./context.ts";

/** The rule, or what keeps a draft from being one in a ruleset of this version. */
export function readDraft(draft: unknown, version: Ruleset["version"] = 2): Rule | string[] {
  const loaded = loadRuleset(JSON.stringify({ version, provenance: "lehre", mode: "brownfield", rules: [draft] }));
  if (loaded.status === "loaded") return loaded.value.rules[0] ?? [];
  return loaded.problems.map(
    ({ field, message }) => `${field.replace(/^rules\[0\]\.?/, "") || "the rule"}: ${message}`,
  );
}

export function neededVersion(draft: Draft): Ruleset["version"] {
  return Array.isArray(readDraft(draft, 1)) ? 2 : 1;
}

/** Equal for two checks that differ only in the order of what has none. */
export function meaningOf(check: Check): string {
  const sorted = (list: readonly unknown[]): string[] => [...new Set(list.map(canonicalJson))].sort();
  const fields = Object.entries(check).map(([key, value]) => {
    if (key === "command" || !Array.isArray(value)) return [key, value];
    if (key === "layers") return [key, value.map(sorted)];
    return [key, sorted(key === "groups" ? value.map(sorted) : value)];
  });
  return canonicalJson(Object.fromEntries(fields));
}
