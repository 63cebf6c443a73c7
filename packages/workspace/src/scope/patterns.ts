import { pathWarning } from "@lehre/engine/internal";
import { LINES_PATH } from "@lehre/schema";
import { type LineProblem, type LineStatus, STATE_FILE } from "@lehre/scope";
import { listProject } from "../files/swept.ts";

/** A folder's name without its `/*`, or a typo, would lock the work out of its own files. */
export async function patternWarnings(root: string, lines: readonly LineStatus[]): Promise<LineProblem[]> {
  const patterns = lines.flatMap(({ slug, scope_paths: paths }) =>
    [...paths.in, ...paths.out].map((pattern) => ({ slug, pattern })),
  );
  const { files } = patterns.length > 0 ? await listProject(root) : { files: [] };
  const lockable = files.filter((path) => !path.startsWith(".lehre/"));
  return patterns.flatMap(({ slug, pattern }): LineProblem[] => {
    const warning = pathWarning(pattern, lockable, { mustMatch: true });
    const path = `${LINES_PATH}/${slug}/${STATE_FILE}`;
    return warning ? [{ severity: "warning", path, line: null, message: `${JSON.stringify(pattern)} ${warning}` }] : [];
  });
}
