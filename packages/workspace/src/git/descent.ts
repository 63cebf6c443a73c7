// Which branch was made from which. git keeps no such record, but its reflogs and its history tell.

import { statOf } from "../files/read.ts";
import { defaultBranches } from "./base.ts";
import { commitNamed, git, gitLine, gitPath } from "./run.ts";

interface ReflogEntry {
  readonly seconds: number;
  readonly message: string;
}

/** Whether `branch`, or a detached `HEAD`, was made from `origin` in this clone after `time`, directly or not. */
export function wasMadeFrom(root: string, branch: string, origin: string, time: number): boolean {
  const checkouts = checkoutsSince(root, time);
  const seen = new Set<string>();
  for (let name: string | undefined = branch; name !== undefined && !seen.has(name); ) {
    seen.add(name);
    const entries: ReflogEntry[] = name === "HEAD" ? [] : reflogOf(root, `refs/heads/${name}`);
    if (name === origin || entries.some(({ message }) => message.includes(`renamed refs/heads/${origin} to`)))
      return true;
    const birth = entries.at(-1);
    if (birth && isOlder(root, name, birth, time)) return false;
    const source = /^branch: Created from (?:refs\/(?:heads|remotes)\/)?(?:origin\/)?([^~^]+)/.exec(
      birth?.message ?? "",
    )?.[1];
    const left: string | undefined = (name === "HEAD" ? checkouts.at(-1) : checkouts.find(({ to }) => to === name))
      ?.from;
    // Without any record, as on a branch that has no commit yet, the lock stays.
    if (!birth && !left) return name !== "HEAD";
    name = source && !/^(?:HEAD|@|[\da-f]{7,})$/.test(source) ? source : left;
  }
  return false;
}

/**
 * Whether `HEAD` grew out of the commit that added `file` on the branch `origin`. That holds in every clone. Once the
 * default branch has the commit, the work is merged, and what follows is not made from `origin`.
 */
export function growsOutOf(root: string, origin: string, file: string, isDetached: boolean): boolean {
  // A pull request is checked out as a trial merge, whose second parent is the branch.
  const tip = (isDetached && commitNamed(root, "HEAD^2")) || "HEAD";
  const options = ["-1", "--first-parent", "--diff-filter=A", "--no-patch", "--no-show-signature", "--format=%H"];
  const added = gitLine(root, ["log", ...options, tip, "--", file]);
  const has = (name: string): boolean =>
    [`refs/heads/${name}`, `refs/remotes/origin/${name}`].some(
      (ref) => git(root, ["merge-base", "--is-ancestor", added ?? "", ref]).status === 0,
    );
  // Its checkout has no branches either, but the runner says where it is to be merged.
  if (added && isDetached && origin === process.env.GITHUB_BASE_REF) return true;
  if (!added || !has(origin)) return false;
  const defaults = defaultBranches(root);
  return defaults.includes(origin) || !defaults.some(has);
}

/** Oldest first. A detached `HEAD` counts as the branch that was left for it. */
function checkoutsSince(root: string, time: number): { from: string; to: string }[] {
  const checkouts: { from: string; to: string }[] = [];
  for (const { seconds, message } of reflogOf(root, "HEAD").reverse()) {
    const [, from, to] = /^checkout: moving from (\S+) to (\S+)$/.exec(message) ?? [];
    if (from === undefined || to === undefined || seconds < Math.floor(time / 1000)) continue;
    checkouts.push({ from: /^[\da-f]{40,}$/.test(from) ? (checkouts.at(-1)?.from ?? "HEAD") : from, to });
  }
  return checkouts;
}

/** A reflog counts whole seconds. Within one, its file's own times decide. */
function isOlder(root: string, branch: string, { seconds }: ReflogEntry, time: number): boolean {
  if (seconds !== Math.floor(time / 1000)) return seconds < time / 1000;
  const stats = statOf(gitPath(root, `logs/refs/heads/${branch}`) ?? "");
  return stats !== undefined && (stats.birthtimeMs || stats.mtimeMs) < time;
}

/** Newest first. */
function reflogOf(root: string, ref: string): ReflogEntry[] {
  const log = gitLine(root, [
    "log",
    "--walk-reflogs",
    "--no-show-signature",
    "--date=unix",
    "--format=%gd %gs",
    ref,
    "--",
  ]);
  return [...(log ?? "").matchAll(/^\S+@\{(\d+)\} (.*)$/gm)].map(([, seconds, message = ""]) => ({
    seconds: Number(seconds),
    message,
  }));
}
