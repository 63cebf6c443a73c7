import { lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { LehreError } from "@lehre/schema";
import { realPath, within } from "./paths.ts";

/**
 * A checkout brings its links with it, and they must not be a way to change other files. This refuses a path below
 * `root` that a link leads out of it, or into git's own folder. A path that the user has put elsewhere is theirs.
 */
export function refuseLinksOut(root: string, path: string): void {
  const names = within(root, resolve(root, path))?.split("/") ?? [];
  for (let count = 1; count <= names.length; count++) {
    const way = names.slice(0, count).join("/");
    if (!isLink(join(root, way))) continue;
    const target = realPath(join(root, way));
    const inside = within(realPath(root), target);
    if (inside === undefined || /(?:^|\/)\.git(?:\/|$)/i.test(inside))
      throw new LehreError(
        "refused",
        `${way} is a link that leads out of the project, to ${target}. lehre writes nothing there`,
      );
  }
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
