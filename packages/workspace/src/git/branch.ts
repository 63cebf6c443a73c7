import { join, resolve } from "node:path";
import { decodeText } from "@lehre/schema";
import { repositoryTop } from "../files/paths.ts";
import { bytesOf, readFile, statOf } from "../files/read.ts";

const textOf = (path: string): string => decodeText(bytesOf(readFile(path, 4096)) ?? "").trim();

/** Where git keeps the state of this working tree. In a linked worktree or a submodule, `.git` is a file that says so. */
export function gitFolderOf(root: string): string | undefined {
  const top = repositoryTop(root);
  return top && resolve(top, /^gitdir: (.+)$/.exec(textOf(join(top, ".git")))?.[1] ?? ".git");
}

/** The folder that all the worktrees of a repository share. */
export function commonGitFolderOf(root: string): string | undefined {
  const folder = gitFolderOf(root);
  // Codex's sandbox leaves an empty `.git` for as long as a command runs.
  return folder && statOf(join(folder, "HEAD")) && resolve(folder, textOf(join(folder, "commondir")));
}

/** When the linked worktree around a folder was made, in milliseconds. Undefined in any other folder. */
export function worktreeMadeAt(root: string): number | undefined {
  const folder = gitFolderOf(root);
  return folder === undefined ? undefined : statOf(join(folder, "commondir"))?.mtimeMs;
}

/** Null outside git, and `HEAD` when it is detached. A rebase counts as its branch. It seldom needs to start git. */
export async function currentBranch(root: string): Promise<string | null> {
  const folder = gitFolderOf(root);
  if (folder === undefined) return null;
  let head = textOf(join(folder, "HEAD"));
  // With reftables, that file is only a placeholder.
  if (head.endsWith("/.invalid")) head = (await import("./run.ts")).gitLine(root, ["symbolic-ref", "-q", "HEAD"]) ?? "";
  const refs = [head, ...["rebase-merge", "rebase-apply"].map((name) => textOf(join(folder, name, "head-name")))];
  return refs.map((ref) => /refs\/heads\/(.+)$/.exec(ref)?.[1]).find((name) => name !== undefined) ?? "HEAD";
}
