import type { Weakening } from "@lehre/engine/internal";
import { LINES_PATH } from "@lehre/schema";
import { CLOSED_FILE, STATE_FILE } from "@lehre/scope";
import { recordsOf, requireGit } from "../git/run.ts";

/** The lines that a commit since `base` has opened, and that are gone without having been closed. */
export function linesDroppedSince(root: string, base: string, files: readonly string[]): Weakening[] {
  const options = [
    "-z",
    "--relative",
    "--no-renames",
    "--diff-filter=A",
    "--name-only",
    "--no-show-signature",
    "--format=",
  ];
  const added = new Set(recordsOf(requireGit(root, ["log", ...options, `${base}..HEAD`, "--", LINES_PATH])));
  return [...added].flatMap((path) => {
    const [slug, name] = path.slice(LINES_PATH.length + 1).split("/");
    const isDropped =
      name === STATE_FILE && !files.includes(path) && !added.has(`${LINES_PATH}/${slug}/${CLOSED_FILE}`);
    return isDropped ? { path, line: null, detail: `the open line ${slug} is deleted` } : [];
  });
}
