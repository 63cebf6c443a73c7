import { type Grouping, type ImportGraph, importGraph, type Route, shortestRoute } from "@lehre/engine/internal";
import { didYouMean, LehreError, oneOf } from "@lehre/schema";
import { withDiskTree } from "../trees/disk.ts";
import { requireRuleset } from "./documents.ts";
import type { Location } from "./location.ts";

export async function graph(location: Location, grouping: Grouping): Promise<ImportGraph> {
  const { value: ruleset } = requireRuleset(location);
  oneOf(["unit", "folder", "file"], grouping.by ?? "file", "by");
  if (grouping.by === "unit" && ruleset.units.length === 0)
    throw new LehreError("not-found", "the ruleset has no units to group by");
  return withDiskTree(location.root, {}, (tree) => importGraph(ruleset, tree, grouping));
}

export function why(location: Location, from: string, to: string): Promise<Route> {
  const { value: ruleset } = requireRuleset(location);
  return withDiskTree(location.root, {}, async (tree) => {
    const found = await shortestRoute(ruleset, tree, from, to);
    const files = await tree.files();
    if (!found)
      throw new LehreError("not-found", `${from} names no source file of the project${didYouMean(from, files)}`);
    // Any other name may be a package that is simply not imported.
    const folders = [to.split("/")[0], to.split(".")[0]].flatMap((top) => [
      `${top}/`,
      ...(to.includes("/") ? [] : [`src/${top}/`]),
    ]);
    const isOwn = files.some((path) => folders.some((folder) => path.startsWith(folder)));
    if (!found.isKnown && isOwn)
      throw new LehreError("not-found", `${to} names nothing in the project${didYouMean(to, files)}`);
    return { chain: found.chain, unevaluated: found.unevaluated };
  });
}
