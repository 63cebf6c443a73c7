// Plain descriptors: setting up Node's streams would cost a noticeable share of a whole hook call.
import { readSync, writeSync } from "node:fs";

/** Reads to the end, so that the sender never meets a closed pipe, but keeps little more than `limit`. */
export function readStandardInput(limit: number): Uint8Array {
  const chunks: Buffer[] = [];
  for (let size = 0, buffer = Buffer.allocUnsafe(65_536); ; ) {
    const count = retrying(() => readSync(0, buffer));
    if (count === 0) return Buffer.concat(chunks);
    if (size <= limit) chunks.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
}

export function writeLine(descriptor: 1 | 2, text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let done = 0, count = -1; done < bytes.length && count !== 0; done += count) {
    count = retrying(() => writeSync(descriptor, bytes, done));
  }
}

/** A pipe may be in non-blocking mode. Any other failure means that the other end is gone. */
function retrying(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "EAGAIN")) return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
