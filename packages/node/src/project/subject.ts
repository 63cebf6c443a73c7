import type { Sweep } from "@lehre/engine";
import { linterRunner } from "../linters/run.ts";
import { type DiskOptions, diskTree } from "../trees/disk.ts";
import type { Location } from "./location.ts";
import { requireBaseline, requireRuleset } from "./state.ts";

/** The project as it stands on the disk, for the engine to inspect. */
export async function subjectAt(
  location: Location,
  options: DiskOptions & { readonly baseline?: boolean } = {},
): Promise<Sweep> {
  const { root } = location;
  const { value: ruleset } = requireRuleset(location);
  const baseline = options.baseline === false ? [] : requireBaseline(root);
  const tree = diskTree(root, options);
  const { skippedFolders, unreadableDirectories } = await tree.listing();
  return { ruleset, baseline, tree, skippedFolders, unreadableDirectories, runLinter: linterRunner(root) };
}
