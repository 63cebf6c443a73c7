import type { Unknown } from "../protocol/types.ts";
import { missingAnchor, NO_LINES } from "./chunks.ts";
import type { Chunk } from "./parse.ts";

/** Each way of comparing lines is tried over the whole rest of the file before the next, looser one. */
const COMPARISONS: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, " "),
];

/** Applies the chunks of one update, as Codex would. */
export function applyChunks(text: string, chunks: readonly Chunk[]): string | Unknown {
  const ending = /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
  const whole: readonly string[] = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
  const find = finderIn(whole.map((line) => line.replace(/[\r\n]+$/, "")));
  const original = (at: number): string => (/[\r\n]$/.test(whole[at] ?? "") ? (whole[at] ?? "") : whole[at] + ending);

  const result: string[] = [];
  const appended: string[] = [];
  let copied = 0;
  let cursor = 0;
  for (const { anchor, lines, atEnd } of chunks) {
    if (anchor !== undefined) cursor = find([anchor], cursor, false) + 1;
    if (anchor !== undefined && cursor === 0) return missingAnchor(anchor);
    if (lines.every(({ sign }) => sign === "+")) {
      for (const line of lines) appended.push(line.text + ending);
      continue;
    }
    const match = [lines, withoutFinalBlank(lines)]
      .map((attempt) => ({
        attempt,
        at: find(
          attempt.flatMap(({ sign, text }) => (sign === "+" ? [] : text)),
          cursor,
          atEnd,
        ),
      }))
      .find(({ at }) => at >= copied);
    if (!match) return NO_LINES;
    while (copied < match.at) result.push(original(copied++));
    for (const { sign, text: added } of match.attempt) {
      if (sign !== "-") result.push(sign === "+" ? added + ending : original(copied));
      if (sign !== "+") copied++;
    }
    cursor = copied;
  }
  while (copied < whole.length) result.push(original(copied++));
  return result.join("") + appended.join("");
}

/** A last empty line often stands for the end of the file. */
function withoutFinalBlank(lines: Chunk["lines"]): Chunk["lines"] {
  const [lastOld, lastNew] = ["+", "-"].map((other) => lines.findLast(({ sign }) => sign !== other));
  if (lastOld?.text !== "") return lines;
  return lines.filter((line) => line !== lastOld && (line !== lastNew || line.text !== ""));
}

/** Returns a search for the first place, from `start` on, where some lines are. It gives -1 for none. */
function finderIn(lines: readonly string[]): (wanted: readonly string[], start: number, atEnd: boolean) => number {
  const forms: (readonly string[])[] = [];
  return (wanted, start, atEnd) => {
    const last = lines.length - wanted.length;
    for (const [pass, form] of COMPARISONS.entries()) {
      forms[pass] ??= lines.map(form);
      const [present, sought] = [forms[pass], wanted.map(form)];
      for (let at = atEnd ? Math.max(last, 0) : start; at <= last; at++) {
        if (sought.every((line, offset) => line === present[at + offset])) return at;
      }
    }
    return -1;
  };
}
