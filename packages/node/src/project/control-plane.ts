import type { ControlPlane } from "@lehre/engine";
import { BASELINE_PATH, loadRuleset, RULESET_PATH } from "@lehre/schema";
import { OWN_PROJECT } from "../files/listing.ts";
import type { ListedTree } from "../trees/content.ts";
import { baselineFrom, loadFrom } from "./state.ts";

export async function controlPlaneOf(tree: ListedTree): Promise<ControlPlane> {
  const ruleset = await tree.read(RULESET_PATH);
  const { skippedFolders } = await tree.listing();
  return {
    ruleset: ruleset && loadFrom(ruleset, loadRuleset),
    baseline: baselineFrom(await tree.read(BASELINE_PATH)),
    nestedProjects: skippedFolders.filter(({ reason }) => reason === OWN_PROJECT).map(({ path }) => path),
  };
}
