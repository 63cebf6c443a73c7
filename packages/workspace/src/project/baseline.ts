import { type BaselineUpdate, updateBaseline } from "@lehre/engine/internal";
import { BASELINE_PATH, baselineText } from "@lehre/schema";
import { writeAtomically } from "../files/write.ts";
import { renamesSinceCommitOf } from "../git/diff.ts";
import { diskTree } from "../trees/disk.ts";
import { requireBaseline } from "./documents.ts";
import type { Location } from "./location.ts";
import { isJudgedBy, projectAt } from "./state.ts";

export interface BaselineOptions {
  /** Only drop what has been fixed. */
  readonly prune?: boolean;
}

export async function baseline(location: Location, { prune = false }: BaselineOptions): Promise<BaselineUpdate> {
  const { root } = location;
  const tree = diskTree(root, { cacheFrom: 1 });
  const project = await projectAt(location, tree);
  const stored = requireBaseline(root);
  const { entries, update } = await updateBaseline(
    project,
    prune,
    stored.length > 0 ? renamesSinceCommitOf(root, BASELINE_PATH) : new Map(),
  );
  tree.save();
  const text = baselineText([...entries, ...stored.filter((entry) => !isJudgedBy(location, project.ruleset, entry))]);
  if (!prune || text !== baselineText(stored)) writeAtomically(root, BASELINE_PATH, text, { throughLink: true });
  return update;
}

/** Records the findings of some rules, and leaves the entries of all others as they are. */
export async function baselineRules(location: Location, ids: readonly string[]): Promise<void> {
  const { root } = location;
  const project = await projectAt(location, diskTree(root, { cacheFrom: 1 }), { baseline: false });
  const ruleset = { ...project.ruleset, rules: project.ruleset.rules.filter(({ id }) => ids.includes(id)) };
  const { entries } = await updateBaseline({ ...project, ruleset }, false, new Map());
  const others = requireBaseline(root).filter(({ rule }) => !ids.includes(rule));
  writeAtomically(root, BASELINE_PATH, baselineText([...others, ...entries]), { throughLink: true });
}
