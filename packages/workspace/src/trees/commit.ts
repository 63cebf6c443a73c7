import { linesOf, remembering, type Tree } from "@lehre/engine/internal";
import { type Facts, once } from "@lehre/schema";
import { withoutNestedProjects } from "../files/listing.ts";
import { bytesOf, type FileContent } from "../files/read.ts";
import { type Blob, blobAt, blobsOfCommit, linksAmong, readBlobs } from "../git/blobs.ts";
import { LANGUAGES } from "../languages.ts";
import { factsIn, type ListedTree } from "./content.ts";
import { positionOf } from "./surroundings.ts";

const FILES_PER_CALL = 500;

/** A tree that is cheaper to ask, and the same but for the `differing` files and those that it lacks. */
interface Twin {
  readonly tree: Tree;
  readonly differing: ReadonlySet<string>;
}

interface Options extends Pick<Tree, "checkpoint"> {
  readonly twin?: Twin;
}

/** The project at a commit. Without git, or without that commit, it is empty. */
export function commitTree(root: string, commit: string, { twin, checkpoint }: Options = {}): ListedTree {
  const store = once(async () => {
    const blobs = blobsOfCommit(root, commit) ?? new Map<string, Blob>();
    return { blobs, read: (paths: readonly string[]) => readBlobs(root, blobs, paths) };
  });
  const read = async (path: string): Promise<FileContent> => (await store()).read([path])[0];
  const listing = once(async () =>
    withoutNestedProjects({
      files: [...(await store()).blobs.keys()],
      skippedFolders: [],
      unreadableDirectories: [],
      links: [],
    }),
  );
  const isShared = async (): Promise<(path: string) => boolean> => {
    const { blobs } = await store();
    // What a link leads to may differ while the link does not.
    return (path) => twin?.differing.has(path) === false && blobs.get(path)?.isLink === false;
  };

  return {
    languages: LANGUAGES,
    checkpoint,
    listing,
    files: async () => (await listing()).files,
    surroundings: once(async () => ({
      // What git does not keep is taken to have been as it is now.
      hasUnlisted: (await twin?.tree.surroundings?.())?.hasUnlisted ?? (() => false),
      ...positionOf(root),
      links: linksAmong(root, (await store()).blobs),
    })),
    facts: remembering(async (paths, wanted) => {
      const found = new Map<string, Facts | undefined>(await twin?.tree.facts(paths.filter(await isShared()), wanted));
      const rest = paths.filter((path) => (found.get(path)?.status ?? "unreadable") === "unreadable");
      for (let at = 0; at < rest.length; at += FILES_PER_CALL) {
        const batch = rest.slice(at, at + FILES_PER_CALL);
        const contents = (await store()).read(batch);
        for (const [index, path] of batch.entries()) {
          found.set(path, await factsIn(path, contents[index], wanted));
          checkpoint?.();
        }
      }
      return paths.map((path) => found.get(path));
    }),
    read,
    content: async (path) => ((await isShared())(path) && (await twin?.tree.content(path))) || read(path),
    async lines(path) {
      const above = path.startsWith("../") ? blobAt(root, commit, path) : undefined;
      if (above) return linesOf(LANGUAGES, path, above);
      // What git does not keep, such as a generated tsconfig, is taken to have been as it is now.
      const isUnkept = !(await store()).blobs.has(path) && !(await twin?.tree.files())?.includes(path);
      const shared = isUnkept || (await isShared())(path) ? await twin?.tree.lines(path) : undefined;
      return shared?.length ? shared : linesOf(LANGUAGES, path, bytesOf(await read(path)));
    },
  };
}
