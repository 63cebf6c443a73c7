import { basename, isAbsolute, resolve } from "node:path";
import { editAt, editOf } from "../protocol/payload.ts";
import type { Disk, Request, Text, Unknown } from "../protocol/types.ts";

/**
 * Gemini CLI repairs a path after its hooks have seen it, so the same repairs are made here.
 * It `searches` for a file only to change text in it.
 */
export function editOfRepaired(
  given: unknown,
  cwd: string,
  searches: boolean,
  result: (current: () => Text) => Text,
): Request {
  const path = typeof given === "string" ? given.replaceAll("\0", "") : "";
  if (path === "") return editOf(path, cwd, result);
  const repaired = (disk: Disk) => {
    const file = placeOf(withoutMention(path, cwd, disk), cwd, searches, disk);
    return typeof file === "string" ? editAt(file, result) : file;
  };
  return { kind: "write", edits: [{ ...editAt(resolve(cwd, path), result), repaired }] };
}

function placeOf(path: string, cwd: string, searches: boolean, disk: Disk): string | Unknown {
  const file = resolve(decoded(resolve(cwd, path)));
  // How often it decodes depends on the tool and on what exists.
  if (decoded(file) !== file) return { unknown: `${path} is percent-encoded twice` };
  if (!searches || isAbsolute(path) || disk.exists(file)) return file;
  // The ending need not start at a folder's name: `ore/a.py` finds `store/a.py`.
  const ending = path.replaceAll("\\", "/");
  const [found, ...others] = disk
    .filesNamed(cwd, basename(path))
    .filter((each) => each.replaceAll("\\", "/").endsWith(ending));
  if (found === undefined) return { unknown: `there is no ${file}` };
  return others.length === 0 ? found : { unknown: `${others.length + 1} files end in ${path}` };
}

/** A prompt mentions a file as `@path`. The sign stays only if it is part of a name on the disk. */
function withoutMention(path: string, cwd: string, disk: Disk): string {
  const [, slashes, rest] = /^@([\\/]*)([^\\/].*)$/s.exec(path) ?? [];
  if (rest === undefined) return path;
  return disk.exists(resolve(cwd, slashes ? path : path.replace(/[\\/].*/s, ""))) ? path : rest;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
