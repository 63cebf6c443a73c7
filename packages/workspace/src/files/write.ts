import {
  closeSync,
  fchmodSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { causeOf, errorCode, LehreError } from "@lehre/schema";
import { isLink, refuseLinksOut } from "./links.ts";
import { realPath } from "./paths.ts";
import { bytesOf, readFile, statOf } from "./read.ts";

// Each `path` here is absolute, or relative to `root`. No write follows a link out of `root`.

interface WriteOptions {
  /** False for a file that a crash of the machine may lose. */
  readonly durable?: boolean;
  /** For content that was made from the file's own. Otherwise a link is replaced, and the file behind it kept. */
  readonly throughLink?: boolean;
}

/** A reader sees the old file or the new one, whole, whoever else writes and whenever this process dies. */
export function writeAtomically(
  root: string,
  path: string,
  content: string | Uint8Array,
  { durable = true, throughLink = false }: WriteOptions = {},
): void {
  refuseLinksOut(root, path);
  const target = throughLink ? realPath(resolve(root, path)) : resolve(root, path);
  withDraft(target, (draft) => {
    writeDraft(draft, content, durable, isLink(target) ? undefined : statOf(target)?.mode);
    renameSync(draft, target);
  });
}

/** Makes a file, or a folder with these files, all at once. False if the name is taken. */
export function createAtomically(
  root: string,
  path: string,
  content: string | Readonly<Record<string, string>>,
): boolean {
  refuseLinksOut(root, path);
  const target = resolve(root, path);
  return withDraft(target, (draft) => {
    try {
      if (typeof content === "string") {
        writeDraft(draft, content, true);
        // Unlike a rename, a link fails if another process has just taken the name.
        linkSync(draft, target);
      } else {
        mkdirSync(draft);
        for (const [name, text] of Object.entries(content)) writeDraft(join(draft, name), text, true);
        renameSync(draft, target);
      }
      return true;
    } catch (error) {
      if (["EEXIST", "ENOTEMPTY", "ENOTDIR"].includes(errorCode(error) ?? "")) return false;
      throw error;
    }
  });
}

/** Replaces the text of a file that a person keeps, with the byte order mark and the encoding that the mark stands for. */
export function rewrite(root: string, path: string, text: string): void {
  const [first] = bytesOf(readFile(resolve(root, path), 1)) ?? [];
  const wide = (): Buffer => Buffer.from(`\ufeff${text}`, "utf16le");
  const content = first === 0xff ? wide() : first === 0xfe ? wide().swap16() : first === 0xef ? `\ufeff${text}` : text;
  writeAtomically(root, path, content, { throughLink: true });
}

/** A link is removed itself, so only the folders on the way to it count. */
export function removeFile(root: string, path: string): void {
  refuseLinksOut(root, dirname(path));
  try {
    rmSync(resolve(root, path), { force: true });
  } catch (error) {
    throw new LehreError("io", `cannot remove ${path}: ${causeOf(error)}`);
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The draft lies beside its target, in a folder named `.git`: git never lists that, should a killed process leave it. */
function withDraft<Result>(target: string, work: (draft: string) => Result): Result {
  let folder: string | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    folder = mkdtempSync(join(dirname(target), ".lehre-draft-"));
    mkdirSync(join(folder, ".git"));
    return work(join(folder, ".git", "draft"));
  } catch (error) {
    throw new LehreError("io", `cannot write ${target}: ${causeOf(error)}`);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function writeDraft(file: string, content: string | Uint8Array, durable: boolean, mode?: number): void {
  const descriptor = openSync(file, "wx");
  try {
    if (mode !== undefined) fchmodSync(descriptor, mode);
    writeFileSync(descriptor, content);
    if (durable) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
