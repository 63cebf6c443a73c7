import {
  type Check,
  canonicalJson,
  hasCapture,
  isRecord,
  loadRuleset,
  patternFields,
  type Rule,
  type Ruleset,
} from "@lehre/schema";

/** The rule, or what keeps a draft from being one in a ruleset of this version, once that is raised as the draft needs. */
export function readDraft(draft: unknown, version: Ruleset["version"] = 1): Rule | string[] {
  const rule = loadedUnder(Math.max(version, neededVersion(draft)), draft);
  const hasGrounds = !isRecord(draft) || (draft.sourceMode ?? draft.authority) != null;
  if (hasGrounds) return rule;
  const own = Array.isArray(rule) ? rule.filter((fault) => !/^(?:sourceMode|authority):/.test(fault)) : [];
  return [...own, "sourceMode: is missing; a proposal must say what it rests on", "authority: is missing"];
}

function loadedUnder(version: number, draft: unknown): Rule | string[] {
  const loaded = loadRuleset(JSON.stringify({ version, provenance: "lehre", mode: "brownfield", rules: [draft] }));
  if (loaded.status === "loaded") return loaded.value.rules[0] ?? [];
  return loaded.problems.map(
    ({ field, message }) => `${field.replace(/^rules\[0\]\.?/, "") || "the rule"}: ${message}`,
  );
}

/** The lowest in which it loads, and means what its author thinks. */
export function neededVersion(draft: unknown): Ruleset["version"] {
  // An older version would load these, and take them for plain text.
  const isNew = patternFields({ rules: [draft] }).some(({ pattern }) => hasCapture(pattern) || pattern.startsWith("<"));
  return (isNew ? [] : ([1, 2] as const)).find((version) => !Array.isArray(loadedUnder(version, draft))) ?? 3;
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
