import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { LehreError } from "@lehre/node";
import type { WorkflowEvent } from "./event.ts";

/** What the event's change is to be compared with. Undefined for an event that has no base, such as a push. */
export function baseOfEvent(
  folder: string,
  { pull_request: pull, merge_group: group }: WorkflowEvent,
): string | undefined {
  if (!pull) return group?.base_sha;
  // GitHub checks out a trial merge. The event's base can be older than that merge's, and what lies between
  // them is not this pull request's doing.
  const [first, second] = checkedOut(folder).parents;
  return second !== undefined && second === pull.head?.sha ? first : pull.base?.sha;
}

export function checkedOut(folder: string): { commit: string; parents: string[] } {
  if (!existsSync(folder)) throw new LehreError("not-found", `${folder} is not a folder`);
  const commit = ask(folder, ["rev-parse", "--verify", "HEAD"]).trim();
  // A shallow clone hides parents from every command but this one.
  const [header = ""] = ask(folder, ["cat-file", "commit", commit]).split("\n\n", 1);
  return { commit, parents: header.match(/(?<=^parent )\w+/gm) ?? [] };
}

function ask(cwd: string, args: readonly string[]): string {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd, encoding: "utf8" });
  if (status !== 0) throw new LehreError("git", `git could not read the checkout: ${error?.message ?? stderr.trim()}`);
  return stdout;
}
