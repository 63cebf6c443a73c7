import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { decodeText, MAX_SOURCE_BYTES } from "@lehre/schema";
import ignore, { type Ignore } from "ignore";
import type { Listing } from "./listing.ts";
import { bytesOf, exists, readFile } from "./read.ts";

/** One `.gitignore`. Folders are written with a final slash here, and the root as nothing. */
interface IgnoreFile {
  readonly folder: string;
  readonly rules: Ignore;
}

const NEVER_SOURCE = new Set([".git", ".hg", ".svn", "node_modules", "__pycache__"]);

/** Lists a project that git does not manage, as git would. */
export function walk(root: string): Listing {
  const files: string[] = [];
  const links: string[] = [];
  const unreadableDirectories: string[] = [];
  const pending = [{ folder: "", inherited: [] as readonly IgnoreFile[] }];
  for (const { folder, inherited } of pending) {
    let entries: Dirent[];
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch {
      unreadableDirectories.push(folder.slice(0, -1) || ".");
      continue;
    }
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (folder !== "" && isEnvironment(has)) continue;
    const ignoreFiles = has(".gitignore") ? withIgnoreFile(root, folder, inherited) : inherited;
    for (const entry of entries) {
      const path = folder + entry.name + (entry.isDirectory() ? "/" : "");
      if (NEVER_SOURCE.has(entry.name) || isIgnored(path, ignoreFiles)) continue;
      if (entry.isDirectory()) pending.push({ folder: path, inherited: ignoreFiles });
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
      if (entry.isSymbolicLink()) links.push(path);
    }
  }
  return { files, links, unreadableDirectories, skippedFolders: [] };
}

/** Whether `walk` would pass over a file, which need not exist yet. */
export function isSkippedByWalk(root: string, path: string): boolean {
  const names = path.split("/");
  let ignoreFiles: readonly IgnoreFile[] = [];
  let folder = "";
  for (const [index, name] of names.entries()) {
    const parent = join(root, folder);
    if (folder !== "" && isEnvironment((entry) => exists(join(parent, entry)))) return true;
    ignoreFiles = withIgnoreFile(root, folder, ignoreFiles);
    folder += index < names.length - 1 ? `${name}/` : name;
    if (NEVER_SOURCE.has(name) || isIgnored(folder, ignoreFiles)) return true;
  }
  return false;
}

/** By content, not by name: `env` and `build` can be source folders. */
function isEnvironment(has: (name: string) => boolean): boolean {
  return has("pyvenv.cfg") || has("conda-meta");
}

function withIgnoreFile(root: string, folder: string, inherited: readonly IgnoreFile[]): readonly IgnoreFile[] {
  const bytes = bytesOf(readFile(join(root, folder, ".gitignore"), MAX_SOURCE_BYTES));
  if (!bytes) return inherited;
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(decodeText(bytes));
  return [{ folder, rules }, ...inherited];
}

/** The nearest file that has an opinion decides. */
function isIgnored(path: string, nearestFirst: readonly IgnoreFile[]): boolean {
  for (const { folder, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
