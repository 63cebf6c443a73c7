// A hook script, a manager's configuration and the workflow may lie above the project, so its trees do not have them.
import type { Weakening } from "@lehre/engine/internal";
import { recordsOf, requireGit } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";
import type { Past } from "../trees/past.ts";
import { topOf } from "./files.ts";

/** The path of each such file has one of these. Most changes end here, before a parser is loaded. */
const HINTS = ["pre-commit", "lefthook", "husky", "git-hooks", "overcommit", "package.json", ".github/workflows/"];

/** What `install git` and `install github` put into tracked files, and no longer guards. */
export async function trackedWeakenings(root: string, past: Past, staged: boolean): Promise<Weakening[]> {
  const { commit, touched } = past;
  if (pathPrefixOf(root) === "" && !touched.some((path) => HINTS.some((hint) => path.includes(hint)))) return [];
  const ask = (...args: string[]): string[] =>
    recordsOf(requireGit(topOf(root), [...args, "--", ...HINTS.map((hint) => `*${hint}*`)]));
  const records = ask("diff", ...(staged ? ["--cached"] : []), "--raw", "-z", "--no-renames", commit);
  const changes = records.flatMap((modes, at) =>
    at % 2 === 0 ? { path: records[at + 1] ?? "", lostExecution: modes.startsWith(":100755 100644") } : [],
  );
  if (changes.length === 0) return [];
  const files = (): string[] =>
    ask("ls-files", "-z", "--cached", ...(staged ? [] : ["--others", "--exclude-standard"]));
  return (await import("./lost-guards.ts")).lostGuards(root, { commit, staged, changes, files });
}
