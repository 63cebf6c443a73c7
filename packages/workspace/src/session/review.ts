import { join } from "node:path";
import {
  type Briefing,
  linterCommandsOf,
  noteStart,
  patternsLeftBehind,
  projectWeakenings,
  reviewSession,
  type SessionReview,
  unearnedMarkers,
  type Weakening,
} from "@lehre/engine/internal";
import { BASELINE_PATH, causeOf, type Finding, RULESET_PATH, requireLoaded } from "@lehre/schema";
import { deletedFiles } from "../git/diff.ts";
import { incomingCommits, mergeHeads } from "../git/incoming.ts";
import { commitNamed } from "../git/run.ts";
import { hookWeakenings } from "../install/tampering.ts";
import { trackedWeakenings } from "../install/tracked-tampering.ts";
import { briefing } from "../project/briefing.ts";
import { readRuleset } from "../project/documents.ts";
import { locationAt } from "../project/location.ts";
import { snapshotOf } from "../project/snapshot.ts";
import { locksHere } from "../scope/locks.ts";
import { commitTree } from "../trees/commit.ts";
import { type DiskTree, withDiskTree } from "../trees/disk.ts";
import { basesOf, differingFromAll, pastOf, pastsBeforeRenames } from "../trees/past.ts";
import { recorded } from "./journal.ts";
import { noteLinters, reviewLinters } from "./linters.ts";
import { readStart, type Start, writeStart } from "./notes.ts";
import { projectsAround, projectsAtStop, projectsVisited } from "./projects.ts";
import { changesOutOfScope, leftLines } from "./scope.ts";

// The hosts give a stop 120 s, and drop its whole answer after that.
const LINTER_MILLISECONDS = 60_000;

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
    const commit = commitNamed(root, "HEAD") ?? null;
    // What is uncommitted when a session goes on may be its own.
    const forgives = !continues || commit === null;
    const noted = await withDiskTree(root, {}, async (tree) => {
      if (forgives)
        return {
          note: await noteStart(ruleset.value, tree, basesOf(root, "HEAD", tree, [])),
          linters: await noteLinters(root, ruleset.value, tree, commit),
        };
      const { ruleset: committed } = await snapshotOf(commitTree(root, "HEAD"), "then");
      return {
        linters: { commands: committed?.status === "loaded" ? linterCommandsOf(committed.value) : [], uncommitted: [] },
      };
    });
    writeStart(root, id, {
      commit,
      lines: (await locksHere(root)).map(({ slug }) => slug),
      time: Date.now(),
      gone: commit && forgives ? deletedFiles(root) : [],
      ...noted,
    });
  }
}

/** A ruleset that does not load says so at the first write. */
export async function briefProjects({ folders }: AgentSession): Promise<Briefing[]> {
  const locations = projectsAround(folders).map((root) => locationAt(root));
  return Promise.all(locations.filter((each) => readRuleset(each).status === "loaded").map(briefing));
}

export async function reviewProjects({ id, folders }: AgentSession): Promise<SessionReview[]> {
  const deadline = Date.now() + LINTER_MILLISECONDS;
  const reviews: SessionReview[] = [];
  const starts = new Map(projectsAtStop(folders, id).map((root) => [root, readStart(root, id)]));
  const origin = [...starts.values()].find((start) => start !== undefined);
  for (const root of projectsVisited(folders, id, origin?.time)) starts.set(root, readStart(root, id));
  for (const [root, start] of starts) {
    const notices = new Set<string>();
    try {
      const found = await withDiskTree(root, {}, (tree) =>
        review(root, tree, start, start ?? origin, deadline, notices),
      );
      reviews.push({ ...found, unedited: uneditedAmong(found.findings, root, id) });
    } catch (error) {
      reviews.push({ root, findings: [], notices: [...notices, `nothing was checked: ${causeOf(error)}`] });
    }
  }
  return reviews;
}

/** An edit can make a finding in another file, by a link of its chain. */
function uneditedAmong(findings: readonly Finding[], root: string, session: string): string[] {
  const edited = new Set(recorded(root, session, "edited"));
  const unedited = findings.flatMap(({ path, chain }) => {
    if (path === null || path === RULESET_PATH) return [];
    return [{ path }, ...(chain ?? [])].some((each) => edited.has(join(root, each.path))) ? [] : path;
  });
  return [...new Set(unedited)];
}

/** Adds to `notices` as it goes, so that they outlast a failure. */
async function review(
  root: string,
  tree: DiskTree,
  start: Start | undefined,
  origin: Start | undefined,
  deadline: number,
  notices: Set<string>,
): Promise<SessionReview> {
  const time = origin?.time;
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
  // To lint whole units would take too long, so linters count as passed.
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
  const touched = differingFromAll(past?.touched ?? (await tree.files()), incoming);
  const outOfScope = await changesOutOfScope(root, touched, start);
  // A move from before the session, or one that a pull brought in, is not the agent's.
  const [own, wasGone] = [new Set(touched), new Set(start?.gone)];
  const ownMoves = new Map(
    [...renames].filter(([from]) => from.endsWith("/") || (own.has(from) && !wasGone.has(from))),
  );
  const leftBehind = past ? await patternsLeftBehind(then, now, { ...past, renames: ownMoves }) : [];
  const linted = await reviewLinters({
    root,
    ruleset,
    baseline,
    tree,
    committed: then,
    start,
    origin,
    past,
    incoming,
    deadline,
  });
  return {
    root,
    findings: [...leftBehind, ...found.findings, ...outOfScope, ...linted.findings],
    notices: [...new Set([...notices, ...found.notices, ...linted.notices])],
  };
}
