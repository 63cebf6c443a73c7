import { chmodSync, lstatSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LehreError } from "@lehre/schema";
import { isLink, refuseLinksOut } from "../files/links.ts";
import { realPath, within } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { removeFile, writeAtomically } from "../files/write.ts";
import { shownPath } from "./files.ts";
import { diagnoseGit } from "./git-doctor.ts";
import { type ManagerUse, snippetFor } from "./hook-managers.ts";
import { type HookPlace, hookPlace, isInWorkTree, scriptsWithBlock } from "./hook-place.ts";
import { blockFor, blockIn, scriptAt, withoutBlock } from "./hook-script.ts";
import type { Installation } from "./results.ts";

type Outcome = Omit<Installation, "target">;
type Change = Installation["changes"][number];

const SHEBANG = "#!/bin/sh\n";
const KEPT = ".before-lehre";
const RUN_KEPT = `[ ! -x "$0${KEPT}" ] || exec "$0${KEPT}" "$@"\n`;

export function installGitHook(root: string, fallback: string | undefined): Installation {
  const place = hookPlace(root);
  const { managed } = place;
  if (managed?.syntaxError)
    throw new LehreError(
      "invalid-file",
      `nothing was changed. ${shownPath(root, managed.config)}: ${managed.syntaxError}`,
    );
  if (managed && !managed.entry) return { target: "git", ...instructions(root, managed) };
  const { changes, notes } = managed ? handOver(root, place, managed) : addBlock(root, place, fallback);
  const faults = diagnoseGit(root).checks.filter(({ state }) => state === "unguarded");
  return {
    target: "git",
    changes,
    notes: [...faults.map(({ detail }) => `It does not work yet: ${detail}`), ...notes],
  };
}

export function uninstallGitHook(root: string): Installation {
  const place = hookPlace(root);
  const { config = "", entry, syntaxError } = place.managed ?? {};
  const text = entry?.isFetched ? "id: lehre" : entry?.command;
  const manual = text && ({ path: shownPath(root, config), action: "remove", text } as const);
  const changes = removeBlocks(root, place, scriptsWithBlock(root, place));
  const notes = syntaxError ? [`${shownPath(root, config)} may still name lehre: ${syntaxError}`] : [];
  return { target: "git", changes, notes, ...(manual && { manual }) };
}

/** Lines that are in a hook already stay, as they guard until the edit is made. */
function instructions(root: string, use: ManagerUse): Outcome {
  const { name, activation } = use.manager;
  return {
    changes: [],
    manual: { path: shownPath(root, use.config), action: "add", text: snippetFor(root, use) },
    notes: [
      `${name} writes git's pre-commit hook anew, so lehre belongs in its configuration.`,
      "Merge this with the keys that are there, and join two commands under one key with &&.",
      `Then run \`${activation}\`, and \`lehre doctor\` to check it.`,
    ],
  };
}

/** Once the manager runs lehre, lines in a hook would run it a second time. */
function handOver(root: string, place: HookPlace, { manager }: ManagerUse): Outcome {
  const isActive = manager.signature.test(scriptAt(place.hook) ?? "");
  return { changes: isActive ? removeBlocks(root, place, scriptsWithBlock(root, place)) : [], notes: [] };
}

/** lehre's lines go at the top of a shell script, which may `exec` or `exit`. Any other hook is kept and run after them. */
function addBlock(root: string, place: HookPlace, fallback: string | undefined): Outcome {
  const { folder, file } = writable(place, place.script);
  const current = scriptAt(file);
  const isOurs = !isLink(file) && blockIn(root, current) !== undefined;
  const isForeign = current !== undefined && !isOurs && !isOwnShellScript(file, current, place.isHusky);
  if (isForeign && exists(file + KEPT))
    throw new LehreError("refused", `nothing was changed, as ${file + KEPT} exists already`);
  const rest = isForeign ? SHEBANG + RUN_KEPT : withoutBlock(root, current ?? SHEBANG);
  const [firstLine = ""] = /^#!.*\n/.exec(rest) ?? [];
  // The fallback is a path of this machine, which is of no use to whoever else gets the file.
  const block = blockFor(root, isInWorkTree(place, file) ? undefined : fallback);
  const script = firstLine + block + rest.slice(firstLine.length);
  if (!isForeign && current?.includes(block)) return { changes: [], notes: [] };

  if (isForeign) renameSync(file, file + KEPT);
  writeAtomically(folder, file, Buffer.from(script, "latin1"));
  if (current === undefined || isForeign) chmodSync(file, 0o755);
  return {
    changes: [{ path: shownPath(root, file), action: current === undefined ? "created" : "updated" }],
    notes: isForeign ? [`The hook that was there is now pre-commit${KEPT}, and runs after lehre.`] : [],
  };
}

function removeBlocks(root: string, place: HookPlace, scripts: readonly string[]): Change[] {
  const targets = scripts.map((script) => {
    if (within(place.gitFolder, script) === undefined) refuseLinksOut(place.top, script);
    return writable(place, realPath(script));
  });
  return targets.map(({ folder, file }) => {
    const rest = withoutBlock(root, scriptAt(file) ?? "");
    const kept = join(folder, `pre-commit${KEPT}`);
    if (rest === SHEBANG) removeFile(folder, file);
    else if (rest === SHEBANG + RUN_KEPT && exists(kept)) renameSync(kept, file);
    else writeAtomically(folder, file, Buffer.from(rest, "latin1"));
    return { path: shownPath(root, file), action: rest === SHEBANG ? "removed" : "updated" };
  });
}

/** Refuses a script whose folder is not this repository's. */
function writable({ top, gitFolder }: HookPlace, script: string): { folder: string; file: string } {
  // A link in git's own folder did not come with a checkout.
  if (within(gitFolder, script) === undefined) refuseLinksOut(top, dirname(script));
  const folder = realPath(dirname(script));
  if (within(gitFolder, folder) === undefined && within(top, folder) === undefined) {
    throw new LehreError(
      "refused",
      `git's hooks are in ${folder}, which other repositories may share. Add \`lehre gauge --staged\` there yourself`,
    );
  }
  return { folder, file: join(folder, basename(script)) };
}

/** A link leads to someone else's file, and a hook that cannot be run must stay so. husky runs any file. */
function isOwnShellScript(file: string, text: string, isHusky: boolean): boolean {
  const stats = lstatSync(file);
  const runs = process.platform === "win32" || (stats.mode & 0o100) !== 0 || isHusky;
  const isShell = text.startsWith("#!") ? /^#!.*\b(?:ba|da|z|k)?sh\b.*\n/.test(text) : !text.includes("\0");
  return stats.isFile() && runs && isShell;
}
