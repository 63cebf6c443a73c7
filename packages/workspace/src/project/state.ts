import type { Sweep } from "@lehre/engine/internal";
import { BASELINE_PATH, type BaselineEntry, type Ruleset } from "@lehre/schema";
import { rememberedRuleset } from "../cache/ruleset.ts";
import { linterRunner } from "../linters/run.ts";
import type { ListedTree } from "../trees/content.ts";
import { requireLoaded, rulesetName } from "./loaded.ts";
import { type Location, locationAt, pathPrefixOf } from "./location.ts";
import { currentBaseline, documents } from "./on-demand.ts";

/** The project as it stands on the disk, for the engine to inspect. */
export async function projectAt(
  location: Location,
  tree: ListedTree,
  options: { readonly baseline?: boolean; readonly cache?: boolean; readonly linters?: boolean } = {},
): Promise<Sweep> {
  const { root } = location;
  const loaded = options.cache ? await rememberedRuleset(location) : (await documents()).readRuleset(location);
  const ruleset = requireLoaded(loaded, "the ruleset", rulesetName(location)).value;
  const entries =
    options.baseline === false ? [] : requireLoaded(await currentBaseline(root), "the baseline", BASELINE_PATH).value;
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
  };
}

/** The project's own ruleset has dropped the rules that it lacks. Another ruleset has merely left them out. */
export function isJudgedBy({ root, rulesetFile }: Location, { rules }: Ruleset, { rule }: BaselineEntry): boolean {
  return rulesetFile === locationAt(root).rulesetFile || rules.some(({ id }) => id === rule);
}
