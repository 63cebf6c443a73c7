import { missingAnchor, NO_LINES, type Splice, sideOf, spliced } from "../patch/chunks.ts";
import type { Dialect } from "../patch/edits.ts";
import { type Chunk, parsePatch } from "../patch/parse.ts";
import type { Text } from "../protocol/types.ts";
import { linesOf, placesOfLines, trimmed } from "../text/lines.ts";
import { withLineFeeds } from "../text/replace.ts";
import { fitted, squeezed } from "./edits.ts";

/** Copilot reads a patch as Codex does, but finds and indents its lines as in its own `edit`. */
export const dialect: Dialect = {
  parse: (text) => parsePatch(text.replace(/^(\s*\*\*\* (?:\w+ File|Move to): )[ \t]+/gm, "$1")),
  apply: (current, chunks) => withLineFeeds(current, (text) => apply(text ?? "", chunks)),
  survivesMoveToItself: true,
};

function apply(text: string, chunks: readonly Chunk[]): Text {
  const lines = linesOf(text);
  const splices: Splice[] = [];
  let cursor = 0;
  for (const chunk of chunks) {
    const { anchor, atEnd } = chunk;
    if (anchor !== undefined) {
      const at = nextOf(placesOfAnchor(lines, anchor), cursor);
      if (at === undefined) return missingAnchor(anchor);
      cursor = at + 1;
    }
    const [old, next] = [sideOf(chunk, "-"), sideOf(chunk, "+")];
    if (old.length === 0) {
      splices.push({ at: anchor === undefined ? lines.length : cursor, length: 0, lines: next });
      continue;
    }
    const fits = (at: number): boolean =>
      (anchor === undefined || at >= cursor) && (!atEnd || at + old.length === lines.length);
    const findBy = (form: typeof trimmed): number | undefined =>
      nextOf(placesOfLines(lines, old, form).filter(fits), cursor);
    let at = findBy(trimmed) ?? findBy(squeezed);
    if (at === undefined && old.length > 1 && old.at(-1) === "") {
      for (const side of [old, next]) if (side.at(-1) === "") side.pop();
      at = findBy(trimmed) ?? findBy(squeezed);
    }
    if (at === undefined) return NO_LINES;
    const found = lines.slice(at, at + old.length);
    const block = fitted(found, old, next);
    if ("unknown" in block) return block;
    splices.push(withoutContext(at, found, block));
    cursor = at + old.length;
  }
  const overlap = splices.some((a) => splices.some((b) => a !== b && a.at < b.at + b.length && b.at < a.at + a.length));
  if (overlap) return { unknown: "two parts of the patch change the same lines" };
  const result = spliced(lines, splices);
  return result.join("\n") + (result.length > 0 && text.endsWith("\n") ? "\n" : "");
}

/** Chunks may come in any order, so a search goes on from the top of the file. */
function nextOf(places: readonly number[], cursor: number): number | undefined {
  return places.find((at) => at >= cursor) ?? places[0];
}

/** Part of a line will do, if no whole line does. */
function placesOfAnchor(lines: readonly string[], anchor: string): number[] {
  const whole = placesOfLines(lines, [anchor], trimmed);
  return whole.length > 0 ? whole : [...lines.keys()].filter((at) => lines[at]?.includes(anchor.trim()));
}

/** Neighbouring chunks may share their context. */
function withoutContext(at: number, found: readonly string[], block: readonly string[]): Splice {
  const shorter = Math.min(found.length, block.length);
  let [head, tail] = [0, 0];
  while (head < shorter && found[head] === block[head]) head++;
  while (head + tail < shorter && found.at(-1 - tail) === block.at(-1 - tail)) tail++;
  return { at: at + head, length: found.length - head - tail, lines: block.slice(head, block.length - tail) };
}
