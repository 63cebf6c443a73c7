import { posix } from "node:path";
import { folderOf, LehreError, resolvePath } from "@lehre/schema";
import { bytesOf, type FileContent } from "../files/read.ts";
import { LINK_MODE, SUBMODULE_MODE } from "./files.ts";
import { git, gitLine, recordsOf, requireGit, succeeded } from "./run.ts";

export interface Blob {
  readonly id: string;
  readonly isLink: boolean;
}

/** Stands for the index where a commit is expected. */
export const INDEX = ":";

/** The files below `root` in a commit. Undefined if there is no such commit. */
export function blobsOfCommit(root: string, commit: string): Map<string, Blob> | undefined {
  const result = git(root, commit === INDEX ? ["ls-files", "--stage", "-z"] : ["ls-tree", "-r", "-z", commit]);
  if (result.status !== 0 && commit !== INDEX && !gitLine(root, ["rev-parse", "--verify", "--quiet", commit]))
    return undefined;
  const blobs = new Map<string, Blob>();
  for (const record of recordsOf(succeeded(result))) {
    const tab = record.indexOf("\t");
    const [mode, second = "", third = ""] = record.slice(0, tab).split(" ");
    const path = record.slice(tab + 1);
    if (commit === INDEX && third !== "0")
      throw new LehreError("git", `${path} has a merge conflict; resolve and stage it first`);
    if (mode !== SUBMODULE_MODE) blobs.set(path, { id: commit === INDEX ? second : third, isLink: mode === LINK_MODE });
  }
  return blobs;
}

/** A file that need not be below `root`. Undefined if the commit has none. */
export function blobAt(root: string, commit: string, path: string): Uint8Array | undefined {
  const { status, stdout } = git(root, ["cat-file", "blob", `${commit === INDEX ? "" : commit}:${path}`]);
  return status === 0 ? stdout : undefined;
}

/** Where each link leads. */
export function linksAmong(root: string, blobs: ReadonlyMap<string, Blob>): Map<string, string> {
  const links = new Map(
    [...blobs].flatMap(([path, { id, isLink }]) => (isLink ? [[path, { id, isLink: false }]] : [])),
  );
  const paths = [...links.keys()];
  const targets = readBlobs(root, links, paths).map((bytes) => new TextDecoder().decode(bytesOf(bytes)));
  return new Map(paths.map((path, at) => [path, resolvePath(folderOf(path), targets[at] ?? "")]));
}

/** Reads files from git's store in one call, following links as the disk would. */
export function readBlobs(
  root: string,
  blobs: ReadonlyMap<string, Blob>,
  paths: readonly string[],
  linksLeft = 8,
): FileContent[] {
  const ids = paths.flatMap((path) => blobs.get(path)?.id ?? []);
  if (ids.length === 0) return paths.map(() => undefined);
  const { stdout } = requireGit(root, ["cat-file", "--batch"], `${ids.join("\n")}\n`);

  let at = 0;
  function next(path: string): Buffer {
    const start = stdout.indexOf("\n", at) + 1;
    const size = Number(stdout.toString("latin1", at, start).split(" ")[2]);
    if (Number.isNaN(size)) throw new LehreError("git", `git has lost the content of ${path}; \`git fsck\` says more`);
    at = start + size + 1;
    return stdout.subarray(start, start + size);
  }

  const contents: FileContent[] = [];
  for (const path of paths) {
    const blob = blobs.get(path);
    const bytes = blob && next(path);
    if (blob?.isLink && bytes) {
      const target = posix.join(posix.dirname(path), bytes.toString());
      const [content] = linksLeft > 0 ? readBlobs(root, blobs, [target], linksLeft - 1) : [];
      contents.push(content ?? { unreadable: "it is a link to a file outside the project's history" });
    } else {
      contents.push(bytes);
    }
  }
  return contents;
}
