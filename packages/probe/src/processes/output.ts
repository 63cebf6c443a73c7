import type { Readable } from "node:stream";

// Far more than is shown, so that a secret which reaches into that part is still whole when it is looked for.
const KEPT = 64 * 1024;

/** Returns a function that gives the end of what the streams have carried so far, after `hide` has seen it. */
export function lastOutputOf(
  streams: readonly Readable[],
  hide: (text: string) => string,
  length = 2000,
): () => string {
  let output = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      output = (output + chunk).slice(-KEPT);
    });
  }
  return () => hide(output.trim()).slice(-length).trim();
}
