import type { Unknown } from "../protocol/types.ts";
import type { Chunk } from "./parse.ts";

export const NO_LINES: Unknown = { unknown: "the lines to change are not in the file" };

export function missingAnchor(anchor: string): Unknown {
  return { unknown: `the line after @@ is not in the file: ${anchor.slice(0, 60)}` };
}

/** A chunk's lines as they are before it (`-`) or after it (`+`), with their context. */
export function sideOf({ lines }: Chunk, side: "-" | "+"): string[] {
  return lines.flatMap(({ sign, text }) => (sign === side || sign === " " ? text : []));
}

/** New lines in place of `length` old ones. */
export interface Splice {
  readonly at: number;
  readonly length: number;
  readonly lines: readonly string[];
}

/** Every place counts from the original lines. */
export function spliced(original: readonly string[], splices: readonly Splice[]): readonly string[] {
  return splices
    .toSorted((a, b) => a.at - b.at)
    .reduceRight(
      (result, { at, length, lines }) => result.slice(0, at).concat(lines, result.slice(at + length)),
      original,
    );
}
