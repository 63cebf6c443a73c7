import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { exists, statOf } from "./read.ts";

const MAX_LINKS = 40;

/** `path` relative to `folder`, with forward slashes. Undefined if it is outside. */
export function within(folder: string, path: string): string | undefined {
  const rest = relative(folder, path);
  return rest === ".." || rest.startsWith(`..${sep}`) || isAbsolute(rest) ? undefined : rest.split(sep).join("/");
}

/** Where a write to `path` lands, even if the file, its folders or a link's target do not exist yet. */
export function realPath(path: string, linksLeft: number = MAX_LINKS): string {
  const missing: string[] = [];
  let present = path;
  for (; !exists(present) && dirname(present) !== present; present = dirname(present)) missing.push(basename(present));
  const rest = missing.reverse().join(sep);
  try {
    return join(realpathSync.native(present), rest);
  } catch {
    const target = linksLeft > 0 ? linkTarget(present) : undefined;
    return target === undefined
      ? resolve(path)
      : realPath(resolve(realPath(dirname(present)), target, rest), linksLeft - 1);
  }
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** The top of the repository around a folder. An empty `.git`, as a sandbox leaves to protect that name, is none. */
export function repositoryTop(start: string): string | undefined {
  const isEmpty = (path: string): boolean => statOf(path)?.isDirectory() === true && readdirSync(path).length === 0;
  return findUp(start, ".git", (path) => exists(path) && !isEmpty(path));
}

/** The nearest folder, from `start` upwards, that holds `entry`. */
export function findUp(start: string, entry: string, counts: (path: string) => boolean = exists): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (counts(join(folder, entry))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}
