import type { Sweep } from "@lehre/engine";
import type { BaselineEntry, Ruleset } from "@lehre/schema";
import { linterRunner } from "../linters/run.ts";
import type { ListedTree } from "../trees/content.ts";
import { requireBaseline, requireRuleset } from "./documents.ts";
import { type Location, locationAt, pathPrefixOf } from "./location.ts";

/** The project as it stands on the disk, for the engine to inspect. */
export async function subjectAt(
  location: Location,
  tree: ListedTree,
  options: { readonly baseline?: boolean } = {},
): Promise<Sweep> {
  const { root } = location;
  const { value: ruleset } = requireRuleset(location);
  const baseline =
    options.baseline === false ? [] : requireBaseline(root).filter((entry) => speaksFor(location, ruleset, entry));
  const { skippedFolders, unreadableDirectories } = await tree.listing();
  return {
    ruleset,
    baseline,
    tree,
    skippedFolders,
    unreadableDirectories,
    runLinter: linterRunner(root),
    pathPrefix: pathPrefixOf(root),
  };
}

/** The project's own ruleset has dropped the rules that it lacks. Another ruleset has merely left them out. */
export function speaksFor({ root, rulesetFile }: Location, { rules }: Ruleset, { rule }: BaselineEntry): boolean {
  return rulesetFile === locationAt(root).rulesetFile || rules.some(({ id }) => id === rule);
}
