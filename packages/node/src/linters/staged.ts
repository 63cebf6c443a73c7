import { mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunLinter } from "@lehre/engine";
import { realPath } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { git } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";
import { linterRunner } from "./run.ts";

/** A linter reads the disk. Where that differs from the index, it runs in a copy of the index instead. */
export function stagedLinterRunner(root: string, unstaged: ReadonlySet<string>): RunLinter {
  return async (command, files) => {
    if (!files.some((path) => unstaged.has(path))) return linterRunner(root)(command, files);
    const scratch = realPath(mkdtempSync(join(tmpdir(), "lehre-")));
    try {
      const { status, stderr } = git(root, ["checkout-index", "--all", `--prefix=${scratch}/`]);
      if (status !== 0) return [{ failure: `git could not copy the staged files: ${stderr}` }];
      const copy = join(scratch, pathPrefixOf(root), ".");
      // The linter itself may live in a folder that git ignores, such as node_modules or .venv.
      for (const entry of readdirSync(root, { withFileTypes: true })) {
        const link = join(copy, entry.name);
        if (!entry.isFile() && entry.name !== ".git" && !exists(link))
          symlinkSync(join(root, entry.name), link, "junction");
      }
      return await linterRunner(realPath(copy))(command, files);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  };
}
