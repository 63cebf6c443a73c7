import { readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { baseNameOf, folderOf, resolvePath, type Surroundings } from "@lehre/schema";
import type { Listing } from "../files/listing.ts";
import { realPath, repositoryTop } from "../files/paths.ts";

const slashed = (path: string): string => path.split(sep).join("/");

/** Where a project is, whatever its state. */
export function positionOf(root: string): Pick<Surroundings, "place" | "above"> {
  const way = slashed(relative(root, repositoryTop(root) ?? root));
  const above = way === "" ? [] : way.split("/").map((_, at, all) => all.slice(0, at + 1).join("/"));
  return { place: resolvePath("", slashed(root)), above };
}

export function surroundingsOnDisk(root: string, { files, links }: Listing): Surroundings {
  const listed = new Set(files);
  // Many names are asked of one folder, so it is read once.
  const folders = new Map<string, ReadonlySet<string>>();
  return {
    ...positionOf(root),
    links: new Map(links.map((link) => [link, slashed(relative(root, realPath(join(root, link))))])),
    hasUnlisted(path) {
      const folder = folderOf(path);
      const names = folders.get(folder) ?? filesIn(join(root, folder));
      folders.set(folder, names);
      return names.has(baseNameOf(path)) && !listed.has(path);
    },
  };
}

function filesIn(folder: string): Set<string> {
  try {
    return new Set(readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : [])));
  } catch {
    return new Set();
  }
}
