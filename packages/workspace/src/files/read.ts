import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { causeOf, errorCode } from "@lehre/schema";

export interface Unreadable {
  readonly unreadable: string;
}

/** Undefined when there is no such file. */
export type FileContent = Uint8Array | Unreadable | undefined;

/** Reads at most one byte past `limit`: enough for the caller to see that the file is too large. */
export function readFile(path: string, limit: number): FileContent {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return { unreadable: "it is not a regular file" };
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit + 1));
    return bytes.subarray(0, fill(bytes, descriptor));
  } catch (error) {
    const code = errorCode(error);
    if (code !== "ENOENT" && code !== "ENOTDIR") return { unreadable: causeOf(error) };
    return exists(path) ? { unreadable: "it is a link to nothing" } : undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Returns how many bytes there were. */
function fill(bytes: Buffer, descriptor: number): number {
  let filled = 0;
  for (let count = -1; filled < bytes.length && count !== 0; filled += count)
    count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
  return filled;
}

export function bytesOf(content: FileContent): Uint8Array | undefined {
  return content instanceof Uint8Array ? content : undefined;
}

/** True for a link to nothing, too. */
export function exists(path: string): boolean {
  return quietly(lstatSync, path) !== undefined;
}

export function statOf(path: string | URL): Stats | undefined {
  return quietly(statSync, path);
}

// Other packages get these and not `statOf`, whose type would make every user of the library install @types/node.
export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

function quietly(stat: typeof statSync, path: string | URL): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
