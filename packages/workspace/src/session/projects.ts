import { join, resolve } from "node:path";
import { RULESET_PATH } from "@lehre/schema";
import { realPath, repositoryTop, within } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { worktreeMadeAt } from "../git/branch.ts";
import { commitNamed, git, recordsOf } from "../git/run.ts";
import { projectAbove } from "../project/location.ts";
import { recorded } from "./journal.ts";
import { notedAbove } from "./notes.ts";

/** The roots of the projects that an agent at work in these folders can touch: those around them, and those inside. */
export function projectsAround(folders: readonly string[]): string[] {
  const roots = [...new Set(folders.map((folder) => realPath(folder)))].flatMap((folder) => {
    const known = projectsInGit(folder);
    const above = [projectAbove(folder) ?? [], known.filter((root) => within(root, folder) !== undefined)].flat();
    const [nearest = folder] = above.sort((a, b) => b.length - a.length);
    return [...above.slice(0, 1), ...known.filter((root) => within(nearest, root) !== undefined)];
  });
  return [...new Set(roots)].sort();
}

/** Those, and any around the folders that the session began in: a commit may have deleted its ruleset since. */
export function projectsAtStop(folders: readonly string[], session: string): string[] {
  const noted = folders.flatMap((folder) => notedAbove(realPath(folder), session) ?? []);
  return [...new Set([...projectsAround(folders), ...noted])].sort();
}

/** Those in worktrees that were made since `time` and that the session worked in, as a subagent does. */
export function projectsVisited(folders: readonly string[], session: string, time = 0): string[] {
  const visited = new Set(folders.flatMap((folder) => recorded(folder, session, "visited")));
  return projectsAround([...visited].filter((top) => exists(join(top, ".git")) && (worktreeMadeAt(top) ?? -1) >= time));
}

/** Those at `HEAD` too, so that deleting a ruleset does not hide its project. */
function projectsInGit(folder: string): string[] {
  const top = repositoryTop(folder);
  if (top === undefined) return [];
  const atHead = commitNamed(top, "HEAD") ? ["--with-tree=HEAD"] : [];
  const args = [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    ...atHead,
    "--",
    `:(glob)**/${RULESET_PATH}`,
  ];
  return recordsOf(git(top, args)).map((path) => resolve(top, path, "../.."));
}
