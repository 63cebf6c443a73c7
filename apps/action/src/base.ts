import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { LehreError } from "@lehre/node";

interface WorkflowEvent {
  readonly pull_request?: { readonly base?: { readonly sha?: string }; readonly head?: { readonly sha?: string } };
  readonly merge_group?: { readonly base_sha?: string };
}

/** What the event's change is to be compared with. Undefined for an event that has no base, such as a push. */
export function baseOfEvent(folder: string): string | undefined {
  const { pull_request: pull, merge_group: group } = readEvent();
  if (!pull) return group?.base_sha;
  // GitHub checks out a trial merge. The event's base can be older than that merge's, and what lies between
  // them is not this pull request's doing. A shallow clone hides parents from every command but this one.
  const commit = spawnSync("git", ["cat-file", "commit", "HEAD"], { cwd: folder, encoding: "utf8" }).stdout ?? "";
  const [first, second] = commit.split("\n\n", 1)[0]?.match(/(?<=^parent )\w+/gm) ?? [];
  return second !== undefined && second === pull.head?.sha ? first : pull.base?.sha;
}

function readEvent(): WorkflowEvent {
  const file = process.env.GITHUB_EVENT_PATH;
  try {
    return (file && JSON.parse(readFileSync(file, "utf8"))) || {};
  } catch (error) {
    throw new LehreError(`cannot read the event in ${file}: ${error instanceof Error ? error.message : error}`);
  }
}
