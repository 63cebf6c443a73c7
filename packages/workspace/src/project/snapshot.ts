import type { Snapshot } from "@lehre/engine/internal";
import { BASELINE_PATH, RULESET_PATH } from "@lehre/schema";
import { OWN_PROJECT } from "../files/listing.ts";
import type { ListedTree } from "../trees/content.ts";
import { asCommitted, baselineFrom, rulesetFrom } from "./documents.ts";

export async function snapshotOf(
  tree: ListedTree,
  time: "then" | "now",
  path: string = RULESET_PATH,
): Promise<Snapshot> {
  const read = (file: string) => (time === "then" ? tree.read(file).then(asCommitted) : tree.read(file));
  const ruleset = await read(path);
  const { skippedFolders } = await tree.listing();
  return {
    tree,
    ruleset: ruleset && rulesetFrom(ruleset),
    baseline: baselineFrom(await read(BASELINE_PATH)),
    nestedProjects: skippedFolders.filter(({ reason }) => reason === OWN_PROJECT).map(({ path }) => path),
  };
}
