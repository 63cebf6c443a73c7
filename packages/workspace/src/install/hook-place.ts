import { basename, dirname, join, resolve } from "node:path";
import { LehreError } from "@lehre/schema";
import { realPath, within } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { requireRepository } from "../git/base.ts";
import { git, gitLine, gitPath, recordsOf } from "../git/run.ts";
import { textAt, topOf } from "./files.ts";
import { type ManagerUse, managerOf } from "./hook-managers.ts";
import { blockIn, scriptAt } from "./hook-script.ts";

/** Where lehre belongs among a repository's hooks. Paths are absolute, with their links as they are. */
export interface HookPlace {
  readonly top: string;
  /** git's own folder, which all worktrees share. */
  readonly gitFolder: string;
  /** The hook that git runs. */
  readonly hook: string;
  /** The script for lehre's lines: that hook, or the one that husky runs. */
  readonly script: string;
  readonly isHusky: boolean;
  /** The tool whose configuration must name lehre instead. */
  readonly managed: ManagerUse | undefined;
}

export function hookPlace(root: string): HookPlace {
  requireRepository(root);
  const top = topOf(root);
  const [hooks, common] = [gitPath(top, "hooks"), gitLine(top, ["rev-parse", "--git-common-dir"])];
  if (!hooks || !common) throw new LehreError("git", "git does not say where its hooks are");
  const gitFolder = realPath(resolve(top, common));
  const hook = join(hooks, "pre-commit");
  const place = { top, gitFolder, hook, script: hook, isHusky: false, managed: undefined };
  const husky = (folder: string): HookPlace => ({ ...place, script: join(folder, "pre-commit"), isHusky: true });

  // husky writes its own folder anew at each install, and runs the script above it.
  const isHuskys = basename(hooks) === "_" && (basename(dirname(hooks)) === ".husky" || exists(join(hooks, "h")));
  if (isHuskys) return husky(dirname(hooks));
  const text = scriptAt(hook) ?? "";
  const managed = managerOf(root, text);
  if (managed?.manager.signature.test(text)) return { ...place, managed };
  // A folder that the project has chosen for its hooks is its configuration.
  if (isInWorkTree(place, hook)) return place;
  if (managed) return { ...place, managed };
  const awaited = [root, top].find(
    (folder) => exists(join(folder, ".husky")) || /"prepare"\s*:\s*"husky"/.test(textAt(folder, "package.json") ?? ""),
  );
  return awaited === undefined ? place : husky(join(awaited, ".husky"));
}

/** Whether a script lies in a folder that can be committed. */
export function isInWorkTree({ top, gitFolder }: HookPlace, script: string): boolean {
  const folder = realPath(dirname(script));
  return within(gitFolder, folder) === undefined && within(top, folder) !== undefined;
}

/** Every script that has this project's lines, whether git runs it or not. The likeliest comes first. */
export function scriptsWithBlock(root: string, { top, gitFolder, hook, script }: HookPlace): string[] {
  const own = join(gitFolder, "hooks", "pre-commit");
  // pre-commit and lefthook put the hook that they find aside, under these names.
  const aside = [hook, own].flatMap((file) => [`${file}.legacy`, `${file}.old`]);
  const tracked = recordsOf(git(top, ["ls-files", "-z", "--", ":(glob)**/pre-commit"])).map((path) => join(top, path));
  const found = [script, hook, own, ...aside, ...tracked].filter((file) => blockIn(root, scriptAt(file)));
  return found.filter((file, at) => found.findIndex((other) => realPath(other) === realPath(file)) === at);
}
