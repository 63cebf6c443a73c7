// Copilot's editing tools have no published source. Only what it was seen to do, the same way each time, is rebuilt.
import type { Unknown } from "../protocol/types.ts";
import { indentOf, linesOf, placesOfLines, plainPunctuation, trimmed } from "../text/lines.ts";
import { manyMatches, NO_MATCH, overLineFeeds, type Replacer, replaceLiterally } from "../text/replace.ts";

/** Copilot's `edit`: the exact text, or else whole lines that are like it. */
export const replacer: Replacer = overLineFeeds((text, { old, next, everywhere }) => {
  if (text.includes(old)) {
    const takesLine = next === "" && !old.endsWith("\n") && `\n${text}`.includes(`\n${old}\n`);
    const edited = replaceLiterally(text, old, next, everywhere);
    return takesLine && typeof edited === "string" ? text.replace(`${old}\n`, "") : edited;
  }
  const [lines, wanted] = [text.split("\n"), linesOf(old)];
  const byTrimming = placesOfLines(lines, wanted, trimmed);
  const [at, ...others] = byTrimming.length > 0 ? byTrimming : placesOfLines(lines, wanted, squeezed);
  if (at === undefined) return NO_MATCH;
  if (others.length > 0) return manyMatches(others.length + 1);

  const takesLineFeed = old.endsWith("\n");
  const block = fitted(lines.slice(at, at + wanted.length), wanted, next === "" ? [] : next.split("\n"));
  if ("unknown" in block) return block;
  const rest = lines.slice(at + wanted.length);
  const tail = takesLineFeed ? [block.join("\n") + rest.join("\n")] : [...block, ...rest];
  return [...lines.slice(0, at), ...tail].join("\n");
});

/** Its loosest comparison ignores case, typography and all whitespace. */
export function squeezed(line: string): string {
  return plainPunctuation(line).replace(/\s/g, "").toLowerCase();
}

/** Gives new lines the indentation that the file has where the old lines had theirs. */
export function fitted(found: readonly string[], old: readonly string[], next: readonly string[]): string[] | Unknown {
  const indents = new Map<string, string>();
  for (const [at, line] of old.entries()) {
    if (line.trim() === "") continue;
    const [given, real] = [indentOf(line), indentOf(found[at] ?? "")];
    if ((indents.get(given) ?? real) !== real) return { unknown: "the old text is not indented as the file is" };
    indents.set(given, real);
  }
  const deepestFirst = [...indents].sort(([a], [b]) => b.length - a.length);
  return next.map((line, at) => {
    if (line === old[at]) return found[at] ?? line;
    const [given = "", real = ""] = deepestFirst.find(([indent]) => line.startsWith(indent)) ?? [];
    return line.trim() === "" ? line : real + line.slice(given.length);
  });
}
