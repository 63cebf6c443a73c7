import { loosenings, noteStart, type Renames, reviewSession } from "@lehre/engine";
import { BASELINE_PATH, RULESET_PATH, type SessionReview } from "@lehre/schema";
import { causeOf } from "../errors.ts";
import { differenceFrom } from "../git/diff.ts";
import { commitNamed } from "../git/run.ts";
import { controlPlaneOf } from "../project/control-plane.ts";
import { locationAt } from "../project/location.ts";
import { readRuleset, requireLoaded } from "../project/state.ts";
import { commitTree } from "../trees/commit.ts";
import { once } from "../trees/content.ts";
import { diskTree } from "../trees/disk.ts";
import { readStart, writeStart } from "./notes.ts";
import { projectsAround } from "./projects.ts";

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
    const note = await noteStart(ruleset.value, diskTree(root, { cacheFrom: 1 }));
    writeStart(root, id, { commit: commitNamed(root, "HEAD") ?? null, note });
  }
}

export async function stopSession({ id, folders }: AgentSession): Promise<SessionReview[]> {
  const reviews: SessionReview[] = [];
  for (const root of projectsAround(folders)) {
    const notices: string[] = [];
    try {
      reviews.push(await review(root, id, notices));
    } catch (error) {
      reviews.push({ root, findings: [], notices: [...notices, `nothing was checked: ${causeOf(error)}`] });
    }
  }
  return reviews;
}

/** Adds to `notices` as it goes, so that they outlast a failure. */
async function review(root: string, session: string, notices: string[]): Promise<SessionReview> {
  const tree = diskTree(root, { cacheFrom: 1 });
  const start = readStart(root, session);
  const head = commitNamed(root, "HEAD");
  // A rebase may have dropped the commit. The note's findings hold all the same.
  const commit = (start?.commit && commitNamed(root, start.commit)) || head;
  const committed = commitTree(root, commit ?? "HEAD", tree.factsOf);
  const renames = once(async (): Promise<Renames> => (commit ? differenceFrom(root, commit).renames : new Map()));

  const now = await controlPlaneOf(tree);
  const earlier = [committed, ...(head && head !== commit ? [commitTree(root, head, tree.factsOf)] : [])];
  for (const each of earlier) {
    const then = await controlPlaneOf(each);
    const weaker = loosenings(then, now, new Map()).length > 0 ? loosenings(then, now, await renames()) : [];
    notices.push(...weaker.filter((notice) => !notices.includes(notice)));
  }
  if (!now.ruleset) return { root, findings: [], notices };

  const ruleset = requireLoaded(now.ruleset, "the ruleset", RULESET_PATH).value;
  const baseline = requireLoaded(now.baseline, "the baseline", BASELINE_PATH).value;
  const found = await reviewSession({ ruleset, baseline, tree, note: start?.note, committed, renames });
  return { root, findings: found.findings, notices: [...notices, ...found.notices] };
}
