import { closeSync, openSync, readFileSync, readSync } from "node:fs";

// The first use of a page of memory costs more than filling it, so every file goes through the same pages.
const shared = Buffer.allocUnsafeSlow(2 * 1024 * 1024);

/** A file's bytes, which are good until the next call. */
export function borrowFile(path: string): Buffer {
  const file = openSync(path, "r");
  try {
    let length = 0;
    while (length < shared.length) {
      const count = readSync(file, shared, length, shared.length - length, length);
      if (count === 0) return shared.subarray(0, length);
      length += count;
    }
    return readFileSync(file);
  } finally {
    closeSync(file);
  }
}
