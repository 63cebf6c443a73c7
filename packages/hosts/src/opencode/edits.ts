import { editDistance } from "../text/distance.ts";
import { linesOf, literalPattern, placesOfLines, runsOfLines, trimmed } from "../text/lines.ts";
import { manyMatches, NO_MATCH, type Replacer } from "../text/replace.ts";

/** Parts of the text that the old text may stand for. */
type Reading = (text: string, old: string) => string[];

/** OpenCode's `edit`. It takes the first reading that is in the file once, and puts the new text there as it is. */
export const replacer: Replacer = (text, replacement) => {
  const spelled = (part: string): string => (text.includes("\r\n") ? part.replaceAll("\n", "\r\n") : part);
  const [old, next] = [spelled(replacement.old), spelled(replacement.next)];
  let failure = NO_MATCH;
  for (const reading of READINGS) {
    for (const found of reading(text, old)) {
      const at = text.indexOf(found);
      if (at < 0) continue;
      // Here OpenCode lets `$&` and its like in the new text take effect.
      if (replacement.everywhere) return text.replaceAll(found, next);
      if (at === text.lastIndexOf(found)) return text.slice(0, at) + next + text.slice(at + found.length);
      if (failure === NO_MATCH) failure = manyMatches(Math.max(text.split(found).length - 1, 2));
    }
  }
  return failure;
};

const byTrimmedLines: Reading = (text, old) => {
  const [lines, wanted] = [text.split("\n"), linesOf(old)];
  return placesOfLines(lines, wanted, trimmed).map((at) => lines.slice(at, at + wanted.length).join("\n"));
};

/** The first and last lines match, the length is within a quarter, and the lines between are alike. */
const bySimilarMiddle: Reading = (text, old) => {
  const wanted = linesOf(old);
  const scored = framedBlocks(text, old)
    .filter(({ length }) => Math.abs(length - wanted.length) <= Math.max(1, Math.floor(wanted.length / 4)))
    .map((block) => ({ block, score: likeness(middleOf(block), middleOf(wanted)) }));
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= 0.65 ? [best.block.join("\n")] : [];
};

const byCollapsedBlanks: Reading = (text, old) => {
  const collapsed = (part: string): string => part.replace(/\s+/g, " ").trim();
  const sought = collapsed(old);
  const words = new RegExp(sought.split(" ").map(literalPattern).join("\\s+"));
  const inLines = text
    .split("\n")
    .flatMap((line) => (collapsed(line) === sought ? line : (words.exec(line)?.[0] ?? [])));
  return [...inLines, ...blocksLike(text, old).filter((block) => collapsed(block) === sought)];
};

const byEscapes: Reading = (text, old) => {
  const controls: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  const plain = (part: string): string =>
    part.replace(/\\([ntr'"`\\\n$])/g, (_, sign: string) => controls[sign] ?? sign);
  const sought = plain(old);
  return [sought, ...blocksLike(text, sought).filter((block) => plain(block) === sought)];
};

const byTrimmedEnds: Reading = (text, old) => {
  const sought = old.trim();
  return sought === old ? [] : [sought, ...blocksLike(text, old).filter((block) => block.trim() === sought)];
};

/** The first and last lines match, and half of those between. */
const byHalfTheMiddle: Reading = (text, old) => {
  const wanted = middleOf(linesOf(old));
  return framedBlocks(text, old).flatMap((block) => {
    const middle = middleOf(block);
    const agreements = middle.flatMap((line, at) => (line || wanted[at] ? [line === wanted[at]] : []));
    const isHalf = 2 * agreements.filter(Boolean).length >= agreements.length;
    return middle.length === wanted.length && isHalf ? block.join("\n") : [];
  });
};

// OpenCode also ignores a common indentation, which finds nothing that collapsed blanks have not.
const READINGS: readonly Reading[] = [
  (_text, old) => [old],
  byTrimmedLines,
  bySimilarMiddle,
  byCollapsedBlanks,
  byEscapes,
  byTrimmedEnds,
  byHalfTheMiddle,
];

/** Each part of the text with as many lines as `old`. */
function blocksLike(text: string, old: string): string[] {
  return runsOfLines(text.split("\n"), old.split("\n").length).map((run) => run.join("\n"));
}

/** From each line like the first of `old` to the next one like its last, with a line or more between. */
function framedBlocks(text: string, old: string): string[][] {
  if (old.split("\n").length < 3) return [];
  const [lines, wanted] = [text.split("\n"), linesOf(old).map(trimmed)];
  const bare = lines.map(trimmed);
  return bare.flatMap((line, start) => {
    const end = line === wanted[0] ? bare.indexOf(wanted.at(-1) ?? "", start + 2) : -1;
    return end < 0 ? [] : [lines.slice(start, end + 1)];
  });
}

function middleOf(lines: readonly string[]): string[] {
  return lines.slice(1, -1).map(trimmed);
}

/** The mean over pairs of lines, from 0 to 1. Two blank lines count as unlike. */
function likeness(found: readonly string[], wanted: readonly string[]): number {
  const scores = found.slice(0, wanted.length).map((line, at) => {
    const other = wanted[at] ?? "";
    return line || other ? 1 - editDistance(line, other) / Math.max(line.length, other.length) : 0;
  });
  return scores.length === 0 ? 1 : scores.reduce((sum, score) => sum + score) / scores.length;
}
