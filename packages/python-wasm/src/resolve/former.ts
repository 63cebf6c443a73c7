import { folderOf, foldersUpFrom, joinPath } from "@lehre/schema";
import { isBuildFile } from "../paths.ts";
import type { Locations } from "./locations.ts";
import { isWithin } from "./roots.ts";

/**
 * The root that lehre 0.1 counted an absolute name from, or undefined if it took the name for a library's. It read no
 * file's text. Its answers are in the subjects that baselines store, so they must not change.
 */
export function formerRoots(
  files: readonly string[],
  listed: readonly string[],
  locations: Locations,
): (importer: string, parts: readonly string[]) => string | undefined {
  const projects = ["", ...files.filter(isBuildFile).map(folderOf)];
  const roots = [...new Set([...listed, ...projects.flatMap((folder) => [folder, joinPath(folder, "src")])])].sort();

  return (importer, parts) => {
    const nearness = (root: string): number => {
      const shared = foldersUpFrom(root).find((folder) => isWithin(folderOf(importer), folder)) ?? "";
      return shared.length * 2 + (shared === root ? 1 : 0);
    };
    let candidates = roots.filter((root) => locations.has(joinPath(root, parts[0] ?? "")));
    candidates.sort((a, b) => nearness(b) - nearness(a));
    for (let depth = 1; depth <= parts.length; depth++) {
      const prefix = parts.slice(0, depth).join("/");
      const holders = candidates.filter((root) => locations.has(joinPath(root, prefix)));
      const [nearest] = holders;
      if (nearest === undefined) break;
      if (locations.fileAt.has(joinPath(nearest, prefix))) return nearest;
      candidates = holders;
    }
    return candidates[0];
  };
}
