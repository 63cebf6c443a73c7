import { editDistance } from "../text/distance.ts";
import { indentOf, linesOf, literalPattern, placesOfLines, runsOfLines, trimmed } from "../text/lines.ts";
import { manyMatches, NO_MATCH, overLineFeeds, type Replacement, type Replacer } from "../text/replace.ts";

/** The text with every match replaced, and how many there were. */
interface Attempt {
  readonly edited: string;
  readonly count: number;
}

/** Gemini CLI's `replace`. The first way of matching that finds anything decides. */
export const replacer: Replacer = overLineFeeds((text, replacement) => {
  for (const attempt of [literally, byTrimmedLines, byTokens, bySimilarity]) {
    const { edited, count } = attempt(text, replacement);
    if (count > 1 && !replacement.everywhere) return manyMatches(count);
    // Whether the file ends in a line feed never changes.
    if (count > 0) return edited.replace(/\n?$/, text.endsWith("\n") ? "\n" : "");
  }
  return NO_MATCH;
});

function literally(text: string, { old, next }: Replacement): Attempt {
  const parts = text.split(old);
  return { edited: parts.join(next), count: parts.length - 1 };
}

/** A line feed at the end of the old text asks for a blank line here, and takes it away. */
function byTrimmedLines(text: string, { old, next }: Replacement): Attempt {
  const wanted = old.split("\n");
  const places = placesOfLines(linesOf(text), wanted, trimmed);
  return replacingLines(text, places, wanted.length, next, (block) => next !== "" && !block.endsWith("\n"));
}

/** From the start of a line, with any whitespace between words and around brackets. */
function byTokens(text: string, { old, next }: Replacement): Attempt {
  const tokens = old.match(/[():[\]{}<>=]|[^\s():[\]{}<>=]+/g);
  if (!tokens) return { edited: text, count: 0 };
  const pattern = new RegExp(`^[ \\t]*${tokens.map(literalPattern).join("\\s*")}`, "gm");
  return {
    edited: text.replace(pattern, (found) => indentedLike(found, next)),
    count: text.match(pattern)?.length ?? 0,
  };
}

/** Lines that differ in at most a tenth of their characters, where whitespace weighs a tenth. */
function bySimilarity(text: string, { old, next }: Replacement): Attempt {
  const [lines, wanted] = [text, old].map((each) => linesOf(each).map((line) => line.trimEnd()));
  // Gemini does not try it on a short text, nor where it would take long.
  if (!lines || !wanted || old.length < 10 || lines.length * old.length ** 2 > 4e8) return { edited: text, count: 0 };
  const sought = wanted.join("\n");
  const places = runsOfLines(lines, wanted.length)
    .map((run, at) => ({ at, score: difference(run.join("\n"), sought) }))
    .filter(({ score }) => score <= 0.1)
    .sort((a, b) => a.score - b.score)
    .map(({ at }) => at);
  return replacingLines(text, places, wanted.length, next, () => true);
}

function difference(found: string, sought: string): number {
  const visible = editDistance(found.replace(/\s/g, ""), sought.replace(/\s/g, ""), sought.length / 10);
  if (!Number.isFinite(visible) || found.length > 2 * sought.length) return Number.POSITIVE_INFINITY;
  return (visible + (editDistance(found, sought) - visible) * 0.1) / sought.length;
}

/** Of places that overlap, the one listed first is taken. */
function replacingLines(
  text: string,
  places: readonly number[],
  length: number,
  next: string,
  keepsLineFeed: (block: string) => boolean,
): Attempt {
  const taken: number[] = [];
  for (const at of places) if (taken.every((other) => Math.abs(other - at) >= length)) taken.push(at);
  const lines = text.split(/(?<=\n)/);
  for (const at of taken.sort((a, b) => b - a)) {
    const found = lines.slice(at, at + length).join("");
    const block = indentedLike(found, next);
    lines.splice(at, length, found.endsWith("\n") && keepsLineFeed(block) ? `${block}\n` : block);
  }
  return { edited: lines.join(""), count: taken.length };
}

/** Shifts the new text so that it starts where the match did. No line ends up further left. */
function indentedLike(found: string, next: string): string {
  const [from, to] = [indentOf(next), indentOf(found)];
  const shifted = (line: string): string => to + (line.startsWith(from) ? line.slice(from.length) : line.trimStart());
  return next
    .split("\n")
    .map((line) => (line.trim() === "" ? "" : shifted(line)))
    .join("\n");
}
