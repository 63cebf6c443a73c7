import { crc32 } from "node:zlib";
import { BUILD } from "../build.ts";
import { bytesOf, readFile } from "../files/read.ts";
import { writeAtomically } from "../files/write.ts";
import { cacheFile, writeToCache } from "./folder.ts";

const MAX_BYTES = 400 * 1024 * 1024;

/** The text that this build last stored under the name. Anything else, damaged or foreign, is as good as none. */
export function readCache(root: string, name: string): string | undefined {
  const bytes = bytesOf(readFile(cacheFile(root, name), MAX_BYTES));
  if (!bytes) return undefined;
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const body = file.subarray(file.indexOf("\n") + 1);
  return file.toString("utf8", 0, file.length - body.length) === headerOf(body) ? body.toString() : undefined;
}

export function writeCache(root: string, name: string, text: string): boolean {
  const body = Buffer.from(text);
  const content = Buffer.concat([Buffer.from(headerOf(body)), body]);
  return writeToCache(root, name, (file) => writeAtomically(root, file, content, { durable: false }));
}

function headerOf(body: Buffer): string {
  return `lehre cache ${BUILD} ${crc32(body)}\n`;
}
