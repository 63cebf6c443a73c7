import { chmodSync, lstatSync, renameSync, rmSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { type Installation, MAX_SOURCE_BYTES, RULESET_PATH } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { realPath, within } from "../files/paths.ts";
import { bytesOf, exists, readFile } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { requireRepository } from "../git/base.ts";
import { gitLine } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";

const SHEBANG = "#!/bin/sh\n";
const KEPT = ".before-lehre";
const RUN_KEPT = `[ ! -x "$0${KEPT}" ] || exec "$0${KEPT}" "$@"\n`;
const END = "# end of lehre\n";

// Hooks are read and written as Latin-1, which keeps every byte as it is.
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const beginOf = (root: string): string => `# lehre for ${JSON.stringify(`./${pathPrefixOf(root)}`)}\n`;

function blockFor(root: string, fallback: string | undefined): string {
  const folder = `./${pathPrefixOf(root)}`;
  const ruleset = folder + RULESET_PATH;
  const lines = [
    `if [ -e ${quoted(ruleset)} ] || git cat-file -e ${quoted(`HEAD:${ruleset}`)} 2>/dev/null; then (`,
    `  PATH="$PWD"/${quoted(folder)}node_modules/.bin:"$PWD/node_modules/.bin:$PATH"`,
    ...(fallback ? [`  command -v lehre >/dev/null || lehre() { node ${quoted(fallback)} "$@"; }`] : []),
    `  lehre gauge --staged --root ${quoted(folder)}`,
    ") || exit; fi",
  ];
  return asBytes(`${beginOf(root)}${lines.join("\n")}\n${END}`);
}

/** lehre's lines go at the top of a shell script, which may `exec` or `exit`. Any other hook is kept and run after them. */
export function installGitHook(root: string, fallback: string | undefined): Installation {
  const file = hookFile(root);
  const current = textOf(file);
  const isForeign = current !== undefined && !isOwnShellScript(file, current);
  if (isForeign && exists(file + KEPT)) throw new LehreError(`nothing was changed, as ${file + KEPT} exists already`);
  const rest = isForeign ? SHEBANG + RUN_KEPT : withoutBlock(root, current ?? SHEBANG);
  const [firstLine = ""] = /^#!.*\n/.exec(rest) ?? [];
  const block = blockFor(root, fallback);
  if (!isForeign && current?.includes(block)) return resultFor(root, file, undefined);

  if (isForeign) renameSync(file, file + KEPT);
  writeAtomically(dirname(file), file, Buffer.from(firstLine + block + rest.slice(firstLine.length), "latin1"));
  if (current === undefined || isForeign) chmodSync(file, 0o755);
  const notes = isForeign ? [`The hook that was there is now pre-commit${KEPT}, and runs after lehre.`] : [];
  return { ...resultFor(root, file, current === undefined ? "created" : "updated"), notes };
}

export function uninstallGitHook(root: string): Installation {
  const file = hookFile(root);
  const current = textOf(file) ?? "";
  const rest = withoutBlock(root, current);
  if (rest === current) return resultFor(root, file, undefined);
  if (rest === SHEBANG) rmSync(file);
  else if (rest === SHEBANG + RUN_KEPT && exists(file + KEPT)) renameSync(file + KEPT, file);
  else writeAtomically(dirname(file), file, Buffer.from(rest, "latin1"));
  return resultFor(root, file, rest === SHEBANG ? "removed" : "updated");
}

function hookFile(root: string): string {
  requireRepository(root);
  const asked = (...args: string[]): string => realPath(resolve(root, gitLine(root, ["rev-parse", ...args]) ?? ""));
  const hooks = asked("--git-path", "hooks");
  if (within(asked("--git-common-dir"), hooks) === undefined && within(asked("--show-toplevel"), hooks) === undefined) {
    throw new LehreError(
      `git's hooks are in ${hooks}, which other repositories may share. Add \`lehre gauge --staged\` there yourself`,
    );
  }
  // husky writes its own folder anew at each install, and runs the script above it.
  return resolve(/[\\/]\.husky[\\/]_$/.test(hooks) ? dirname(hooks) : hooks, "pre-commit");
}

function textOf(file: string): string | undefined {
  return exists(file) ? Buffer.from(bytesOf(readFile(file, MAX_SOURCE_BYTES)) ?? "\0").toString("latin1") : undefined;
}

/** A link leads to someone else's file, and a hook that cannot be run must stay so. */
function isOwnShellScript(file: string, text: string): boolean {
  const stats = lstatSync(file);
  const runs = process.platform === "win32" || (stats.mode & 0o100) !== 0 || /[\\/]\.husky[\\/]/.test(file);
  const isShell = text.startsWith("#!") ? /^#!.*\b(?:ba|da|z|k)?sh\b.*\n/.test(text) : !text.includes("\0");
  return stats.isFile() && runs && isShell;
}

function withoutBlock(root: string, text: string): string {
  const start = text.indexOf(asBytes(beginOf(root)));
  const end = text.indexOf(END, start);
  return start < 0 || end < 0 ? text : text.slice(0, start) + text.slice(end + END.length);
}

function resultFor(
  root: string,
  file: string,
  action: Installation["changes"][number]["action"] | undefined,
): Installation {
  return {
    target: "git",
    changes: action ? [{ path: relative(root, file).split(sep).join("/"), action }] : [],
    notes: [],
  };
}
