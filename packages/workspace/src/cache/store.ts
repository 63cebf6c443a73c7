import { bytesOf, readFile } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { checksumOf } from "./checksum.ts";
import { cacheFile, writeToCache } from "./folder.ts";

const MAX_BYTES = 400 * 1024 * 1024;

/** The text last stored under this name and `format`. Anything else, damaged or foreign, is as good as none. */
export function readCache(root: string, name: string, format: string): string | undefined {
  const bytes = bytesOf(readFile(cacheFile(root, name), MAX_BYTES));
  if (!bytes) return undefined;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const body = file.subarray(file.indexOf("\n") + 1);
  return file.toString("utf8", 0, file.length - body.length) === headerOf(format, body) ? body.toString() : undefined;
}

export function writeCache(root: string, name: string, format: string, text: string): boolean {
  const body = Buffer.from(text);
  const content = Buffer.concat([Buffer.from(headerOf(format, body)), body]);
  return writeToCache(root, name, (file) => writeAtomically(root, file, content, { durable: false }));
}

function headerOf(format: string, body: Buffer): string {
  return `lehre cache ${format} ${checksumOf(body)}\n`;
}
