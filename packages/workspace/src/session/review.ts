import {
  noteStart,
  projectWeakenings,
  reviewSession,
  type SessionReview,
  unearnedMarkers,
  type Weakening,
} from "@lehre/engine/internal";
import { BASELINE_PATH, causeOf, RULESET_PATH, requireLoaded } from "@lehre/schema";
import { deletedFiles } from "../git/diff.ts";
import { incomingCommits, mergeHeads } from "../git/incoming.ts";
import { commitNamed } from "../git/run.ts";
import { hookWeakenings } from "../install/tampering.ts";
import { trackedWeakenings } from "../install/tracked-tampering.ts";
import { readRuleset } from "../project/documents.ts";
import { locationAt } from "../project/location.ts";
import { snapshotOf } from "../project/snapshot.ts";
import { locksHere } from "../scope/locks.ts";
import { commitTree } from "../trees/commit.ts";
import { type DiskTree, withDiskTree } from "../trees/disk.ts";
import { basesOf, differingFromAll, pastOf, pastsBeforeRenames } from "../trees/past.ts";
import { readStart, type Start, writeStart } from "./notes.ts";
import { projectsAround, projectsAtStop } from "./projects.ts";
import { changesOutOfScope, leftLines } from "./scope.ts";

export interface AgentSession {
  readonly id: string;
  /** Where the agent works. */
  readonly folders: readonly string[];
}

/** Notes each project's commit and findings. `continues` keeps a note that the session has already. */
export async function noteSession({ id, folders }: AgentSession, continues: boolean): Promise<void> {
  for (const root of projectsAround(folders)) {
    const ruleset = readRuleset(locationAt(root));
    if (ruleset.status !== "loaded" || (continues && readStart(root, id))) continue;
    const note = await withDiskTree(root, {}, (tree) =>
      noteStart(ruleset.value, tree, basesOf(root, "HEAD", tree, [])),
    );
    const commit = commitNamed(root, "HEAD") ?? null;
    writeStart(root, id, {
      commit,
      lines: (await locksHere(root)).map(({ slug }) => slug),
      time: Date.now(),
      gone: commit ? deletedFiles(root) : [],
      note,
    });
  }
}

export async function reviewProjects({ id, folders }: AgentSession): Promise<SessionReview[]> {
  const reviews: SessionReview[] = [];
  const starts = new Map(projectsAtStop(folders, id).map((root) => [root, readStart(root, id)]));
  const time = [...starts.values()].find((start) => start !== undefined)?.time;
  for (const [root, start] of starts) {
    const notices = new Set<string>();
    try {
      reviews.push(await withDiskTree(root, {}, (tree) => review(root, tree, start, start?.time ?? time, notices)));
    } catch (error) {
      reviews.push({ root, findings: [], notices: [...notices, `nothing was checked: ${causeOf(error)}`] });
    }
  }
  return reviews;
}

/** Adds to `notices` as it goes, so that they outlast a failure. */
async function review(
  root: string,
  tree: DiskTree,
  start: Start | undefined,
  time: number | undefined,
  notices: Set<string>,
): Promise<SessionReview> {
  const head = commitNamed(root, "HEAD");
  // A worktree that the agent made has no note, but its reflog tells where it began.
  const began = start ? start.commit : time && `HEAD@{${Math.floor(time / 1000) - 1}}`;
  // A rebase may have dropped the commit. The note's findings hold all the same.
  const commit = commitNamed(root, began || "HEAD") ?? head;
  const past = commit === undefined ? undefined : pastOf(root, commit, tree);
  const renames = past?.renames ?? new Map();
  const committed = past?.tree ?? commitTree(root, "HEAD");
  const brought = commit && time ? incomingCommits(root, commit, time) : mergeHeads(root);
  const incoming = brought.map((each) => pastOf(root, each, tree));

  const [then, now] = [await snapshotOf(committed, "then"), await snapshotOf(tree, "now")];
  const tell = (weakenings: readonly Weakening[]): void => {
    for (const { detail } of weakenings) notices.add(detail);
  };
  for (const each of [past ?? [], head && head !== commit ? pastOf(root, head, tree) : []].flat())
    tell(await projectWeakenings(await snapshotOf(each.tree, "then"), now, each, pastsBeforeRenames(root, tree)));
  tell(await hookWeakenings(committed, tree, past?.touched ?? []));
  if (past) tell(await trackedWeakenings(root, past, false));
  for (const notice of await leftLines(root, start)) notices.add(notice);
  if (!now.ruleset)
    return { root, findings: [], notices: [...(start ? notices.add("the ruleset is deleted") : notices)] };

  const ruleset = requireLoaded(now.ruleset, "the ruleset", RULESET_PATH).value;
  const baseline = requireLoaded(now.baseline, "the baseline", BASELINE_PATH).value;
  // The hook runs no linter, so those count as passed.
  tell(await unearnedMarkers(then, { ruleset, baseline, tree, unreadableDirectories: [], runLinter: async () => [] }));
  const found = await reviewSession({
    ruleset,
    baseline,
    tree,
    note: start?.note,
    committed: then,
    renames,
    changed: past?.changed ?? [],
    incoming,
    bases: basesOf(root, commit ?? "HEAD", tree, [past ?? [], incoming].flat()),
  });
  const outOfScope = await changesOutOfScope(
    root,
    differingFromAll(past?.touched ?? (await tree.files()), incoming),
    start,
  );
  return { root, findings: [...found.findings, ...outOfScope], notices: [...new Set([...notices, ...found.notices])] };
}
