import { join } from "node:path";
import { ignoredByGit, listByGit } from "../git/files.ts";
import { type Listing, withoutNestedProjects } from "./listing.ts";
import { repositoryTop } from "./paths.ts";
import { exists } from "./read.ts";

/** The files that a sweep sees. */
export async function listProject(root: string): Promise<Listing> {
  const hasGit = repositoryTop(root) !== undefined;
  const fromGit = hasGit ? await listByGit(root) : undefined;
  return withoutNestedProjects(fromGit ?? (await import("./walk.ts")).walk(root));
}

/** Those of the paths that a sweep would not see, were they written. */
export async function unsweptAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  if (repositoryTop(root) !== undefined) {
    const foreign = new Set(paths.filter((path) => isInNestedRepository(root, path)));
    const ignored = await ignoredByGit(
      root,
      paths.filter((path) => !foreign.has(path)),
    );
    if (ignored) return new Set([...foreign, ...ignored]);
  }
  const { isSkippedByWalk } = await import("./walk.ts");
  return new Set(paths.filter((path) => isSkippedByWalk(root, path)));
}

function isInNestedRepository(root: string, path: string): boolean {
  return [...path.matchAll(/\//g)].some(({ index }) => exists(join(root, path.slice(0, index), ".git")));
}
