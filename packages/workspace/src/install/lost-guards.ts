import { join } from "node:path";
import type { Weakening } from "@lehre/engine/internal";
import { decodeText } from "@lehre/schema";
import { git } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";
import { shownPath, topOf } from "./files.ts";
import { isManagerConfig, usesIn } from "./hook-managers.ts";
import { blockFor, blockIn, endsBeforeBlock, scriptAt } from "./hook-script.ts";
import { faultOfWorkflow } from "./workflow-doctor.ts";

/** Paths start at the top of the repository. */
interface Difference {
  readonly commit: string;
  readonly staged: boolean;
  readonly changes: readonly { readonly path: string; readonly lostExecution: boolean }[];
  /** Where a guard may be now. */
  files(): string[];
}

const isScript = (path: string): boolean => /(?:^|\/)pre-commit$/.test(path);
const GUARDED: Readonly<Record<string, (path: string) => boolean>> = {
  commits: (path) => isScript(path) || isManagerConfig(path),
  "pull requests": (path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path),
};

/** The changed files that guarded commits or pull requests, where no file does now. */
export function lostGuards(root: string, { commit, staged, changes, files }: Difference): Weakening[] {
  const [top, prefix] = [topOf(root), pathPrefixOf(root)];
  const stored = (name: string): string => git(top, ["cat-file", "blob", name]).stdout.toString("latin1");
  const unix = (bytes: string): string => bytes.replaceAll("\r\n", "\n");
  const then = (path: string): string => unix(stored(`${commit}:${path}`));
  const now = (path: string): string => unix(staged ? stored(`:0:${path}`) : (scriptAt(join(top, path)) ?? ""));

  function guards(path: string, bytes: string): boolean {
    if (isScript(path)) return blockIn(root, bytes) !== undefined && !endsBeforeBlock(root, bytes);
    if (!bytes.includes("lehre")) return false;
    const text = decodeText(Buffer.from(bytes, "latin1"));
    if (!isManagerConfig(path)) return faultOfWorkflow(text, prefix) === undefined;
    return usesIn(path, text, prefix).some(({ entry }) => entry && !entry.obstacle);
  }

  return Object.entries(GUARDED).flatMap(([what, mayGuard]) => {
    const earlier = changes.map(({ path }) => path).filter((path) => mayGuard(path) && guards(path, then(path)));
    if (earlier.length === 0) return [];
    // Nothing tells what edited lines do, so they must be as they were, or as `install` writes them today.
    const blocks = [blockFor(root, undefined), ...earlier.map((path) => blockIn(root, then(path)))];
    const stillGuards = (path: string): boolean => {
      const bytes = now(path);
      if (!isScript(path)) return guards(path, bytes);
      // husky runs any file.
      const runs = path.includes(".husky/") || !changes.some((each) => each.path === path && each.lostExecution);
      return runs && guards(path, bytes) && blocks.includes(blockIn(root, bytes));
    };
    if (files().filter(mayGuard).some(stillGuards)) return [];
    return earlier.map((each) => {
      const path = shownPath(root, each);
      const detail = `${path} has ${now(each) ? "changed" : "gone"}, and lehre may no longer check ${what}`;
      return { path, line: null, detail };
    });
  });
}
