import { missingAnchor, NO_LINES, type Splice, sideOf, spliced } from "../patch/chunks.ts";
import type { Dialect } from "../patch/edits.ts";
import type { Chunk, Operation, Patch } from "../patch/parse.ts";
import type { Text } from "../protocol/types.ts";
import { linesOf, placesOfLines, plainPunctuation, trimmed } from "../text/lines.ts";

/** OpenCode skips whatever it does not understand in a patch, and works out every file before it writes one. */
export const dialect: Dialect = { parse, apply, updatesSavedText: true };

function parse(text: string): Patch {
  const lines = text.trim().split("\n");
  const [begin = -1, end = -1] = ["*** Begin Patch", "*** End Patch"].map((marker) =>
    lines.map(trimmed).indexOf(marker),
  );
  if (begin < 0 || end < begin) return { error: "the patch is not between *** Begin Patch and *** End Patch" };

  // Any marker ends what came before it, even `*** End of File`.
  const starts = [...lines.keys()].filter((at) => at > begin && lines[at]?.startsWith("***"));
  const sections = starts.map((start, at) => lines.slice(start, starts[at + 1]));
  const operations = sections.flatMap(([header = "", ...body], at): Operation[] => {
    const [, verb, name] = /^\*\*\* (Add|Delete|Update) File:(.*)/s.exec(header) ?? [];
    const path = name?.trim();
    // A file that is named before the end takes its lines even from beyond it.
    if (!path || (starts[at] ?? end) >= end) return [];
    if (verb === "Delete") return [{ kind: "delete", path }];
    if (verb === "Add") return [{ kind: "add", path, content: addedBy(body) }];
    const [marker = "", ...afterMove] = body.length === 0 ? (sections[at + 1] ?? []) : [];
    const target = /^\*\*\* Move to:(.*)/s.exec(marker)?.[1];
    return [
      {
        kind: "update",
        path,
        moveTo: target?.trim() || undefined,
        chunks: chunksOf(target === undefined ? body : afterMove),
      },
    ];
  });
  return { operations };
}

function addedBy(body: readonly string[]): string {
  const content = body.flatMap((line) => (line.startsWith("+") ? line.slice(1) : [])).join("\n");
  return content === "" || content.endsWith("\n") ? content : `${content}\n`;
}

function chunksOf(body: readonly string[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (const line of body) {
    const sign = line[0];
    if (line.startsWith("@@")) chunks.push({ anchor: line.slice(2).trim() || undefined, lines: [], atEnd: false });
    else if (sign === " " || sign === "-" || sign === "+") chunks.at(-1)?.lines.push({ sign, text: line.slice(1) });
  }
  return chunks;
}

const FORMS: readonly ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  trimmed,
  (line) => plainPunctuation(line.trim()).replaceAll("\u2026", "...").replaceAll("\u00a0", " "),
];

/** Unlike in Codex, context is written as the patch spells it, which can change its indentation. */
function apply(text: string, chunks: readonly Chunk[]): Text {
  const lines = linesOf(text);
  const splices: Splice[] = [];
  let cursor = 0;
  const find = (wanted: readonly string[]): number | undefined => {
    for (const form of wanted.length > 0 ? FORMS : []) {
      const found = placesOfLines(lines, wanted, form).find((at) => at >= cursor);
      if (found !== undefined) return found;
    }
    return undefined;
  };
  for (const chunk of chunks) {
    if (chunk.anchor !== undefined) {
      const at = find([chunk.anchor]);
      if (at === undefined) return missingAnchor(chunk.anchor);
      cursor = at + 1;
    }
    const [old, next] = [sideOf(chunk, "-"), sideOf(chunk, "+")];
    if (old.length === 0) {
      splices.push({ at: lines.length - Number(lines.at(-1) === ""), length: 0, lines: next });
      continue;
    }
    let at = find(old);
    if (at === undefined && old.at(-1) === "") {
      for (const side of [old, next]) if (side.at(-1) === "") side.pop();
      at = find(old);
    }
    if (at === undefined) return NO_LINES;
    splices.push({ at, length: old.length, lines: next });
    cursor = at + old.length;
  }
  const result = spliced(lines, splices);
  return result.join("\n") + (result.length === 0 || result.at(-1) === "" ? "" : "\n");
}
