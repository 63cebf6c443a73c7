import type { Change } from "@lehre/engine/internal";
import { isSourcePath } from "@lehre/schema";
import { type FileTree, inOrder, linesOf, once, remembering } from "./content.ts";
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
  const ownFacts = remembering((paths) => Promise.all(paths.map((path) => factsOf(path, contents.get(path)))));
  return {
    factsOf,
    files: once(async () => {
      // A new file that git ignores is no part of the graph. If it is all of the write, no finding counts anyway.
      const paths = created.map(({ path }) => path);
      const inDoubt = changes.length > 1 ? paths.filter(isSourcePath) : [];
      const [files, unswept] = await Promise.all([base.files(), base.unswept(inDoubt)]);
      const deletes = changes.some(({ kind }) => kind === "delete");
      const kept = deletes ? files.filter((path) => !contents.has(path) || contents.get(path) !== undefined) : files;
      return paths.length > 0 ? [...kept, ...paths.filter((path) => !unswept.has(path))].sort() : kept;
    }),
    async facts(paths) {
      const changed = paths.filter((path) => contents.has(path));
      if (changed.length === 0) return base.facts(paths);
      const [own, others] = [await ownFacts(changed), await base.facts(paths.filter((path) => !contents.has(path)))];
      return inOrder(paths, (path) => own.get(path) ?? others.get(path));
    },
    read: async (path) => (contents.has(path) ? contents.get(path) : base.read(path)),
    lines: async (path) => (contents.has(path) ? linesOf(path, contents.get(path)) : base.lines(path)),
  };
}
