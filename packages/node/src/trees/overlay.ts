import type { Change } from "@lehre/engine";
import { isSourcePath } from "@lehre/schema";
import { type FileTree, linesOf, once, remembering } from "./content.ts";
import type { DiskTree } from "./disk.ts";

/** `base` as it would be after the changes. Paths in `aliases` lead through a link, so they add no file. */
export function overlayTree(
  base: DiskTree,
  changes: readonly Change[],
  aliases: ReadonlyMap<string, unknown>,
): FileTree {
  const contents = new Map<string, Uint8Array | undefined>();
  for (const change of changes) {
    if (change.kind !== "unknown") contents.set(change.path, change.kind === "write" ? change.content : undefined);
  }
  const created = changes.filter(({ kind, existed, path }) => kind === "write" && !existed && !aliases.has(path));

  const { factsOf } = base;
  return {
    factsOf,
    files: once(async () => {
      // A new file that git ignores is no part of the graph.
      const paths = created.map(({ path }) => path);
      const [files, unswept] = await Promise.all([base.files(), base.unswept(paths.filter(isSourcePath))]);
      if (paths.length === 0 && changes.every(({ kind }) => kind !== "delete")) return files;
      const kept = files.filter((path) => !contents.has(path) || contents.get(path) !== undefined);
      return paths.length > 0 ? [...kept, ...paths.filter((path) => !unswept.has(path))].sort() : kept;
    }),
    facts: remembering(async (paths) => {
      const unchanged = await base.facts(paths.filter((path) => !contents.has(path)));
      return Promise.all(
        paths.map((path) => (contents.has(path) ? factsOf(path, contents.get(path)) : unchanged.get(path))),
      );
    }),
    read: async (path) => (contents.has(path) ? contents.get(path) : base.read(path)),
    lines: async (path) => (contents.has(path) ? linesOf(path, contents.get(path)) : base.lines(path)),
  };
}
