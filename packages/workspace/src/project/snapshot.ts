import type { Snapshot } from "@lehre/engine/internal";
import { BASELINE_PATH, loadRuleset, RULESET_PATH } from "@lehre/schema";
import { OWN_PROJECT } from "../files/listing.ts";
import type { ListedTree } from "../trees/content.ts";
import { baselineFrom, loadFrom } from "./documents.ts";

export async function snapshotOf(tree: ListedTree, rulesetPath: string = RULESET_PATH): Promise<Snapshot> {
  const ruleset = await tree.read(rulesetPath);
  const { skippedFolders } = await tree.listing();
  return {
    tree,
    ruleset: ruleset && loadFrom(ruleset, loadRuleset),
    baseline: baselineFrom(await tree.read(BASELINE_PATH)),
    nestedProjects: skippedFolders.filter(({ reason }) => reason === OWN_PROJECT).map(({ path }) => path),
  };
}
