import { rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText, type Installation, MAX_SOURCE_BYTES } from "@lehre/schema";
import { causeOf, LehreError } from "../errors.ts";
import { bytesOf, type FileContent, readFile } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";

export function contentOf(root: string, path: string): FileContent {
  return readFile(join(root, path), MAX_SOURCE_BYTES);
}

/** Gives each file its text, or removes it for null, and tells what that changed. */
export function bringAbout(root: string, files: Readonly<Record<string, string | null>>): Installation["changes"] {
  return Object.entries(files).flatMap(([path, text]): Installation["changes"] => {
    const content = contentOf(root, path);
    const bytes = bytesOf(content);
    if (text === null) return content ? [remove(root, path)] : [];
    // git may have checked the file out with other line endings.
    if (bytes && decodeText(bytes).replaceAll("\r\n", "\n") === text.replaceAll("\r\n", "\n")) return [];
    writeAtomically(join(root, path), bytes?.[0] === 0xef ? `\ufeff${text}` : text);
    return [{ path, action: content ? "updated" : "created" }];
  });
}

function remove(root: string, path: string): Installation["changes"][number] {
  try {
    rmSync(join(root, path));
  } catch (error) {
    throw new LehreError(`cannot remove ${path}: ${causeOf(error)}`);
  }
  try {
    for (let folder = dirname(path); !folder.endsWith("."); folder = dirname(folder)) rmdirSync(join(root, folder));
  } catch {
    // The folder holds something else.
  }
  return { path, action: "removed" };
}
