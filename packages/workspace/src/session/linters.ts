import { join } from "node:path";
import {
  changeOf,
  type LintedSession,
  linterCommandsOf,
  lintSession,
  policyOf,
  withChanges,
} from "@lehre/engine/internal";
import type { Ruleset } from "@lehre/schema";
import { bytesOf, statOf } from "../files/read.ts";
import { stampOf } from "../files/stamp.ts";
import { differenceFrom } from "../git/diff.ts";
import { commitNamed } from "../git/run.ts";
import { earlierLinterRunner } from "../linters/copy.ts";
import { linterRunner } from "../linters/run.ts";
import { linesChangedFrom } from "../project/compare.ts";
import { commitTree } from "../trees/commit.ts";
import type { DiskTree } from "../trees/disk.ts";
import { differingFromAll, type Past, pastOf } from "../trees/past.ts";
import type { LinterNote, Start } from "./notes.ts";

const MAX_KEPT_BYTES = 20 * 1024 * 1024;

/** No linter runs at a start. What is kept here lets the stop tell a person's uncommitted work from the agent's. */
export async function noteLinters(
  root: string,
  ruleset: Ruleset,
  tree: DiskTree,
  commit: string | null,
): Promise<LinterNote> {
  const commands = linterCommandsOf(ruleset);
  if (commands.length === 0) return { commands, uncommitted: [] };
  const linters = policyOf(ruleset, tree.languages).rules.filter(({ evaluator }) => evaluator.needs === "linter");
  const uncommitted: LinterNote["uncommitted"][number][] = [];
  let room = MAX_KEPT_BYTES;
  for (const path of commit ? differenceFrom(root, commit).touched : await tree.files()) {
    const stamp = stampOf(statOf(join(root, path)));
    const bytes = commit && linters.some(({ covers }) => covers(path)) ? bytesOf(await tree.read(path)) : undefined;
    const isKept = bytes !== undefined && bytes.length <= room;
    if (isKept) room -= bytes.length;
    uncommitted.push({ path, stamp, base64: isKept ? Buffer.from(bytes).toString("base64") : undefined });
  }
  return { commands, uncommitted };
}

export interface LinterReview extends Pick<LintedSession, "ruleset" | "baseline" | "committed"> {
  readonly root: string;
  readonly tree: DiskTree;
  readonly start: Start | undefined;
  /** The start of the session in any project. A worktree that was made later has none of its own. */
  readonly origin: Start | undefined;
  readonly past: Past | undefined;
  readonly incoming: readonly Past[];
  /** When the last linter must have ended, in milliseconds. */
  readonly deadline: number;
}

export async function reviewLinters(review: LinterReview): ReturnType<typeof lintSession> {
  const { root, tree, start, origin, past, incoming, deadline } = review;
  if (linterCommandsOf(review.ruleset).length === 0) return { findings: [], notices: [] };
  const uncommitted = start?.linters?.uncommitted ?? [];
  const stamps = new Map(uncommitted.map(({ path, stamp }) => [path, stamp]));
  const hasChanged = (path: string): boolean => stamps.get(path) !== stampOf(statOf(join(root, path)));
  const files = new Set(await tree.files());
  const touched = (past?.touched ?? [...files]).filter(hasChanged);

  const kept = new Map(
    uncommitted.flatMap(({ path, base64 }) =>
      base64 === undefined ? [] : [[path, Buffer.from(base64, "base64")] as const],
    ),
  );
  const linterPast = (each: Past, overlay: ReadonlyMap<string, Uint8Array>): LintedSession["pasts"][number] => {
    const changes = [...overlay].map(([path, content]) => changeOf({ path, content }, false));
    const read: Past["tree"]["read"] = async (path) => overlay.get(path) ?? each.tree.read(path);
    const then = { ...each, tree: { ...withChanges(each.tree, changes), read, listing: each.tree.listing } };
    const inCommit = linesChangedFrom(root, each, false);
    return {
      ...then,
      // git does not have a kept file. With no line counted as changed, the linter's two runs decide.
      changedLines: async (path) => (overlay.has(path) ? () => false : inCommit(path)),
      linter: (covers) => earlierLinterRunner(root, then, tree, covers, deadline),
    };
  };

  const commands = origin?.linters?.commands;
  const elsewhere = !start && origin?.commit ? commitNamed(root, origin.commit) : undefined;
  const scripts = start
    ? { tree: past?.tree ?? commitTree(root, "HEAD"), touched }
    : elsewhere && pastOf(root, elsewhere, tree);
  return lintSession({
    ...review,
    changed: differingFromAll(touched, incoming).filter((path) => files.has(path)),
    pasts: past ? [linterPast(past, kept), ...incoming.map((each) => linterPast(each, new Map()))] : [],
    agreed: commands && scripts ? { ...scripts, commands } : undefined,
    run: linterRunner(root, undefined, deadline),
  });
}
