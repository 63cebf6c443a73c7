import type { Facts } from "@lehre/schema";
import { withoutNestedProjects } from "../files/listing.ts";
import type { FileContent } from "../files/read.ts";
import { type FactsOf, type ListedTree, linesOf, once, remembering } from "./content.ts";

const FILES_PER_CALL = 500;

/** The project at a commit. Without git, or without that commit, it is empty. */
export function commitTree(root: string, commit: string, factsOf: FactsOf): ListedTree {
  const store = once(async () => {
    const { blobsOfCommit, readBlobs } = await import("../git/blobs.ts");
    const blobs = blobsOfCommit(root, commit) ?? new Map();
    return { paths: [...blobs.keys()], read: (paths: readonly string[]) => readBlobs(root, blobs, paths) };
  });
  const read = async (path: string): Promise<FileContent> => (await store()).read([path])[0];

  const listing = once(async () =>
    withoutNestedProjects({ files: (await store()).paths, skippedFolders: [], unreadableDirectories: [] }),
  );

  return {
    listing,
    files: async () => (await listing()).files,
    facts: remembering(async (paths) => {
      const gathered: (Facts | undefined)[] = [];
      for (let at = 0; at < paths.length; at += FILES_PER_CALL) {
        for (const content of (await store()).read(paths.slice(at, at + FILES_PER_CALL)))
          gathered.push(await factsOf(content));
      }
      return gathered;
    }),
    read,
    factsOf,
    lines: async (path) => linesOf(path, await read(path)),
  };
}
