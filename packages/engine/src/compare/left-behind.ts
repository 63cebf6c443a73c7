import { type Finding, RULESET_PATH } from "@lehre/schema";
import { findingOf } from "../evaluate/findings.ts";
import { emptiedPatterns } from "../weakening/moved-patterns.ts";
import { inRuleset } from "../weakening/project.ts";
import type { Past, Snapshot } from "./snapshot.ts";

const AUTHORITY = {
  id: "lehre/moved",
  severity: "blocking",
  rationale: "A rule whose files have moved away guards nothing.",
  evaluator: { demand: "a pattern must follow its files" },
} as const;

/** The patterns that moves have left with nothing to match. It is the one weakening that an agent may mend itself. */
export async function patternsLeftBehind(then: Snapshot, now: Snapshot, past: Past): Promise<Finding[]> {
  if (now.ruleset?.status !== "loaded") return [];
  const old = then.ruleset?.status === "loaded" ? then.ruleset.value : now.ruleset.value;
  const faults = await emptiedPatterns(old, now.ruleset.value, past, now.tree);
  return inRuleset(now.ruleset.text, faults).map(({ line, detail }) =>
    findingOf(AUTHORITY, RULESET_PATH, {
      detail,
      next: "Change the pattern to where its files are now, and nothing else. lehre allows that edit.",
      subjects: [detail],
      span: line === null ? undefined : { line, column: 1, endLine: line, endColumn: 1 },
    }),
  );
}
