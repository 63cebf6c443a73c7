import type { Sweep } from "@lehre/engine/internal";
import { BASELINE_PATH, type BaselineEntry, RULESET_PATH, type Ruleset } from "@lehre/schema";
import { renamesSinceCommitOf } from "../git/diff.ts";
import { linterRunner } from "../linters/run.ts";
import type { ListedTree } from "../trees/content.ts";
import { requireBaseline, requireRuleset } from "./documents.ts";
import { type Location, locationAt, pathPrefixOf } from "./location.ts";

/** The project as it stands on the disk, for the engine to inspect. */
export async function projectAt(
  location: Location,
  tree: ListedTree,
  options: { readonly baseline?: boolean; readonly linters?: boolean } = {},
): Promise<Sweep> {
  const { root } = location;
  const { value: ruleset } = requireRuleset(location);
  const entries = options.baseline === false ? [] : requireBaseline(root);
  const baseline = entries.filter((entry) => isJudgedBy(location, ruleset, entry));
  const { skippedFolders, unreadableDirectories } = await tree.listing();
  return {
    ruleset,
    baseline,
    tree,
    skippedFolders,
    unreadableDirectories,
    runLinter: options.linters === false ? async () => [{ failure: "its linter was not run" }] : linterRunner(root),
    pathPrefix: pathPrefixOf(root),
    renamesSince: (file) => renamesSinceCommitOf(root, file === "ruleset" ? RULESET_PATH : BASELINE_PATH),
  };
}

/** The project's own ruleset has dropped the rules that it lacks. Another ruleset has merely left them out. */
export function isJudgedBy({ root, rulesetFile }: Location, { rules }: Ruleset, { rule }: BaselineEntry): boolean {
  return rulesetFile === locationAt(root).rulesetFile || rules.some(({ id }) => id === rule);
}
