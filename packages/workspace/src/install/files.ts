import { rmdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { OWN_FILES } from "@lehre/hosts/settings";
import { decodeText, MAX_SOURCE_BYTES } from "@lehre/schema";
import { refuseLinksOut } from "../files/links.ts";
import { findUp } from "../files/paths.ts";
import { bytesOf, type FileContent, readFile } from "../files/read.ts";
import { removeFile, writeAtomically } from "../files/write.ts";
import type { Installation } from "./results.ts";

export function contentOf(root: string, path: string): FileContent {
  return readFile(join(root, path), MAX_SOURCE_BYTES);
}

/** Undefined if there is no such file, and empty if it cannot be read. */
export function textAt(root: string, path: string): string | undefined {
  const content = contentOf(root, path);
  return content && decodeText(bytesOf(content) ?? "");
}

/** The top of the repository, which bounds what is written for git and GitHub. Outside git, the root. */
export function topOf(root: string): string {
  return findUp(root, ".git") ?? root;
}

/** How results name a file: by the way there from the project's root. `path` is absolute, or starts at the top. */
export function shownPath(root: string, path: string): string {
  return relative(root, resolve(topOf(root), path))
    .split(sep)
    .join("/");
}

/** Gives each file its text, or removes it for null, and tells what that changed. A link out of `root` stops it all. */
export function writeFiles(root: string, files: Readonly<Record<string, string | null>>): Installation["changes"] {
  const due = Object.entries(files).flatMap(([path, text]) => {
    const content = contentOf(root, path);
    const bytes = bytesOf(content);
    // git may have checked the file out with other line endings.
    const isDone = text === null ? !content : bytes && unixText(decodeText(bytes)) === unixText(text);
    return isDone ? [] : { path, text, content };
  });
  for (const { path, text } of due) refuseLinksOut(root, text === null ? dirname(path) : path);
  return due.map(({ path, text, content }) => {
    if (text === null) return remove(root, path);
    const marked = bytesOf(content)?.[0] === 0xef ? `\ufeff${text}` : text;
    // Only lehre's own files are made without a look at what was there.
    writeAtomically(root, path, marked, { throughLink: !OWN_FILES.has(path) });
    return { path, action: content ? "updated" : "created" };
  });
}

function unixText(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

function remove(root: string, path: string): Installation["changes"][number] {
  removeFile(root, path);
  try {
    for (let folder = dirname(path); !folder.endsWith("."); folder = dirname(folder)) rmdirSync(join(root, folder));
  } catch {
    // The folder holds something else.
  }
  return { path, action: "removed" };
}
