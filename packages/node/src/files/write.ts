import { closeSync, fchmodSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, LehreError } from "../errors.ts";
import { realPath } from "./paths.ts";
import { bytesOf, exists, readFile, statOf } from "./read.ts";

/** A reader sees the old file or the new one, whole, whoever else writes and whenever this process dies. */
export function writeAtomically(path: string, content: string | Uint8Array, { durable = true } = {}): void {
  // Renaming onto a link would replace the link, not what it points to.
  const target = realPath(path);
  const temporary = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    const descriptor = openSync(temporary, "wx");
    try {
      const mode = statOf(target)?.mode;
      if (mode !== undefined) fchmodSync(descriptor, mode);
      writeFileSync(descriptor, content);
      if (durable) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    if (exists(temporary)) rmSync(temporary);
    throw new LehreError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Replaces the text of a file that a person keeps, with the byte order mark and the encoding that the mark stands for. */
export function rewrite(path: string, text: string): void {
  const [first] = bytesOf(readFile(path, 1)) ?? [];
  const wide = (): Buffer => Buffer.from(`\ufeff${text}`, "utf16le");
  writeAtomically(
    path,
    first === 0xff ? wide() : first === 0xfe ? wide().swap16() : first === 0xef ? `\ufeff${text}` : text,
  );
}
