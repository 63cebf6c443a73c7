import { join, resolve } from "node:path";
import { decodeText } from "@lehre/schema";
import { findUp } from "../files/paths.ts";
import { bytesOf, readFile } from "../files/read.ts";

const textOf = (path: string): string => decodeText(bytesOf(readFile(path, 4096)) ?? "").trim();

/** Null outside git, and `HEAD` when it is detached. A rebase counts as its branch. It seldom needs to start git. */
export async function currentBranch(root: string): Promise<string | null> {
  const top = findUp(root, ".git");
  if (top === undefined) return null;
  const folder = resolve(top, /^gitdir: (.+)$/.exec(textOf(join(top, ".git")))?.[1] ?? ".git");
  let head = textOf(join(folder, "HEAD"));
  // With reftables, that file is only a placeholder.
  if (head.endsWith("/.invalid")) head = (await import("./run.ts")).gitLine(root, ["symbolic-ref", "-q", "HEAD"]) ?? "";
  const refs = [head, ...["rebase-merge", "rebase-apply"].map((name) => textOf(join(folder, name, "head-name")))];
  return refs.map((ref) => /refs\/heads\/(.+)$/.exec(ref)?.[1]).find((name) => name !== undefined) ?? "HEAD";
}
