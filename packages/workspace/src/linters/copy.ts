// A linter reads the disk. To judge any other state of the project, it runs in a copy.

import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { RunLinter } from "@lehre/engine/internal";
import { causeOf, type Matcher } from "@lehre/schema";
import { refuseLinksOut } from "../files/links.ts";
import { realPath } from "../files/paths.ts";
import { bytesOf, exists, statOf } from "../files/read.ts";
import { removeFile, writeAtomically } from "../files/write.ts";
import { SUBMODULE_MODE } from "../git/files.ts";
import { recordsOf, requireGit } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";
import type { ListedTree } from "../trees/content.ts";
import { linterRunner } from "./run.ts";

export function stagedLinterRunner(root: string, unstaged: ReadonlySet<string>): RunLinter {
  return unstaged.size > 0 ? runnerInCopy(root, async () => {}) : linterRunner(root);
}

/** The files that the linter `covers` are as they were. All else, its configuration above all, is as it is now. */
export function earlierLinterRunner(
  root: string,
  past: { readonly tree: ListedTree; readonly touched: readonly string[] },
  present: ListedTree,
  covers: Matcher,
  deadline?: number,
): RunLinter {
  return runnerInCopy(
    root,
    async (copy) => {
      const oldFiles = new Set(await past.tree.files());
      for (const path of past.touched) {
        const content = bytesOf(await (oldFiles.has(path) && covers(path) ? past.tree : present).read(path));
        const mode = statOf(join(root, path))?.mode;
        if (!statOf(join(copy, path))?.isDirectory()) removeFile(copy, path);
        if (content) writeAtomically(copy, path, content, { durable: false });
        if (content && mode) chmodSync(join(copy, path), mode);
      }
    },
    deadline,
  );
}

/** The copy starts as git's index. */
function runnerInCopy(root: string, amend: (copy: string) => Promise<void>, deadline?: number): RunLinter {
  return async (command, files) => {
    const scratch = realPath(mkdtempSync(join(tmpdir(), "lehre-")));
    const prefix = pathPrefixOf(root);
    const [top, copy] = [resolve(root, prefix.replace(/[^/]+/g, "..")), resolve(scratch, prefix)];
    try {
      requireGit(top, ["checkout-index", "--all", `--prefix=${scratch}/`]);
      await amend(copy);
      linkUntracked(top, scratch);
      return await linterRunner(copy, undefined, deadline)(command, files);
    } catch (error) {
      return [{ failure: `the files cannot be copied for it: ${causeOf(error)}` }];
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  };
}

/** The linter itself may live in what git does not keep, such as node_modules, .venv or a submodule. */
function linkUntracked(top: string, copy: string): void {
  const listed = (...options: string[]): string[] => recordsOf(requireGit(top, ["ls-files", "-z", ...options]));
  const submodules = listed("--stage").flatMap((record) =>
    record.startsWith(SUBMODULE_MODE) ? record.slice(record.indexOf("\t") + 1) : [],
  );
  for (const path of [...listed("--others", "--directory"), ...submodules]) {
    const link = resolve(copy, path);
    refuseLinksOut(copy, dirname(link));
    if (submodules.includes(path)) rmSync(link, { recursive: true, force: true });
    mkdirSync(dirname(link), { recursive: true });
    if (!exists(link)) symlinkSync(resolve(top, path), link, "junction");
  }
}
