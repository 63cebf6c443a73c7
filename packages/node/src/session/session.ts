import { loosenings, noteStart, reviewSession } from "@lehre/engine";
import { BASELINE_PATH, RULESET_PATH, type SessionReview } from "@lehre/schema";
import { causeOf } from "../errors.ts";
import { currentBranch } from "../git/branch.ts";
import { deletedFiles } from "../git/diff.ts";
import { incomingCommits, mergeHeads } from "../git/incoming.ts";
import { commitNamed } from "../git/run.ts";
import { readRuleset } from "../project/documents.ts";
import { requireLoaded } from "../project/loaded.ts";
import { locationAt } from "../project/location.ts";
import { snapshotOf } from "../project/snapshot.ts";
import { commitTree } from "../trees/commit.ts";
import { type DiskTree, withDiskTree } from "../trees/disk.ts";
import { differingFromAll, pastOf } from "../trees/past.ts";
import { readStart, type Start, writeStart } from "./notes.ts";
import { projectsAround, projectsAtStop } from "./projects.ts";
import { leftLines, straysOf } from "./strays.ts";
import { hookTampering, unearnedMarkers } from "./tampering.ts";

export interface AgentSession {
  readonly id: string;
  /** Where the agent works. */
  readonly folders: readonly string[];
}

/** Notes each project's commit and findings. `continues` keeps a note that the session has already. */
export async function startSession({ id, folders }: AgentSession, continues: boolean): Promise<void> {
  for (const root of projectsAround(folders)) {
    const ruleset = readRuleset(locationAt(root));
    if (ruleset.status !== "loaded" || (continues && readStart(root, id))) continue;
    const note = await withDiskTree(root, {}, (tree) => noteStart(ruleset.value, tree));
    const commit = commitNamed(root, "HEAD") ?? null;
    writeStart(root, id, {
      commit,
      branch: await currentBranch(root),
      time: Date.now(),
      gone: commit ? deletedFiles(root) : [],
      note,
    });
  }
}

export async function stopSession({ id, folders }: AgentSession): Promise<SessionReview[]> {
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
  const committed = past?.tree ?? commitTree(root, "HEAD", tree.factsOf);
  const brought = commit && time ? incomingCommits(root, commit, time) : mergeHeads(root);
  const incoming = brought.map((each) => pastOf(root, each, tree));

  const now = await snapshotOf(tree);
  for (const earlier of [committed, ...(head && head !== commit ? [commitTree(root, head, tree.factsOf)] : [])]) {
    const details = (await loosenings(await snapshotOf(earlier), now, renames)).map(({ detail }) => detail);
    for (const detail of details) notices.add(detail);
  }
  for (const notice of await hookTampering(committed, tree)) notices.add(notice);
  for (const notice of await leftLines(root, start)) notices.add(notice);
  if (!now.ruleset) return { root, findings: [], notices: [...notices] };

  const ruleset = requireLoaded(now.ruleset, "the ruleset", RULESET_PATH).value;
  const baseline = requireLoaded(now.baseline, "the baseline", BASELINE_PATH).value;
  for (const notice of await unearnedMarkers(root, committed, { ruleset, baseline, tree })) notices.add(notice);
  const found = await reviewSession({
    ruleset,
    baseline,
    tree,
    note: start?.note,
    committed,
    renames,
    changed: past?.changed ?? [],
    incoming,
  });
  const strays = await straysOf(root, differingFromAll(past?.touched ?? (await tree.files()), incoming), start);
  return { root, findings: [...found.findings, ...strays], notices: [...notices, ...found.notices] };
}
