import type { MapGraph } from "@lehre/node";

/** A unit, a layer, a folder or a file. */
export interface Part {
  readonly name: string;
  readonly files: readonly number[];
  readonly isFile?: boolean;
  /** It is not in the open folder, and is drawn because a broken rule leads there. */
  readonly isOutside?: boolean;
}

// With more files than this beside its folders, the files become one part.
const MAX_LOOSE_FILES = 2;

const FEW_FOLDERS = 3;
const MAX_OPENED = 24;

/** The whole project. Two boxes called `apps/` and `packages/` say nothing, so those start open. */
export function topParts(graph: MapGraph): Part[] {
  const files = [...graph.files.keys()];
  const [closed, opened] = [partsOf(graph, files), partsOf(graph, files, 2)];
  const isFew = closed.filter(({ name }) => name.endsWith("/")).length <= FEW_FOLDERS;
  return isFew && opened.length <= MAX_OPENED ? opened : closed;
}

/** What is in some files, to a `depth` of folders below the one that they all share. */
export function partsOf({ files: paths }: MapGraph, files: readonly number[], depth = 1): Part[] {
  const [first = "", ...rest] = files.map((file) => paths[file] ?? "");
  let shared = first.slice(0, first.lastIndexOf("/") + 1);
  for (const path of rest)
    while (!path.startsWith(shared))
      shared = shared.slice(0, shared.lastIndexOf("/", shared.length - 2) + 1).slice(0, shared.length - 1);

  const byName = new Map<string, number[]>();
  const leading = new RegExp(`^(?:(?:[^/]*/){1,${depth}}|.*)`);
  for (const file of files) {
    const name = leading.exec(paths[file]?.slice(shared.length) ?? "")?.[0] ?? "";
    byName.get(name)?.push(file) ?? byName.set(name, [file]);
  }
  const parts = [...byName].map(([name, members]) => ({ name, files: members, isFile: !name.endsWith("/") }));
  const loose = parts.filter(({ isFile }) => isFile);
  if (loose.length <= MAX_LOOSE_FILES || loose.length === parts.length) return parts;
  return [
    ...parts.filter(({ isFile }) => !isFile),
    { name: "other files", files: loose.flatMap((part) => part.files) },
  ];
}

/** The parts of a grouping, and one for all that it leaves out. */
export function groupsOf({ files }: MapGraph, { kind, groups }: MapGraph["groupings"][number]): Part[] {
  const owned = new Set(groups.flatMap((group) => group.files));
  const others = [...files.keys()].filter((file) => !owned.has(file));
  return others.length > 0
    ? [...groups, { name: `in no ${kind.slice(0, -1)}`, files: others, isOutside: true }]
    : [...groups];
}
