import type { Weakening } from "@lehre/engine/internal";
import { isHookSettings, LAUNCHER_PATH } from "@lehre/hosts";
import { hookBreakages, installsHook } from "@lehre/hosts/settings";
import { bytesOf, type FileContent } from "../files/read.ts";
import type { ListedTree } from "../trees/content.ts";

/** What has been done to an installed hook in the `touched` files, that the hook would have refused as a write. */
export async function hookWeakenings(
  then: ListedTree,
  now: ListedTree,
  touched: readonly string[],
): Promise<Weakening[]> {
  const paths = touched.filter((path) => path === LAUNCHER_PATH || isHookSettings(path));
  if (paths.length === 0 || !(await hasHook(then))) return [];
  const files = new Set(await now.files());
  const weakenings: Weakening[] = [];
  for (const path of paths) {
    const next: FileContent = files.has(path) ? bytesOf(await now.read(path)) : undefined;
    const detail = `${path} has ${next ? "changed" : "gone"}, and lehre's hook may no longer run`;
    if (hookBreakages(path, await then.read(path), next).length > 0) weakenings.push({ path, line: null, detail });
  }
  return weakenings;
}

async function hasHook(tree: ListedTree): Promise<boolean> {
  for (const path of (await tree.files()).filter(isHookSettings))
    if (installsHook(path, await tree.read(path))) return true;
  return false;
}
