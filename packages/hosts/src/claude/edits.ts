import { isUnknown } from "../protocol/payload.ts";
import type { Payload, Text } from "../protocol/types.ts";
import { lineFeeds, NO_FILE, NO_MATCH, replaceLiterally, withLineFeeds } from "../text/replace.ts";

/** Applies the edits of Claude Code's Edit or MultiEdit in order, as it would. */
export function applyClaudeEdits(current: Text, edits: readonly (Payload | undefined)[], file: string): Text {
  return withLineFeeds(current, (start) =>
    edits.reduce<Text>((text, edit) => (isUnknown(text) ? text : applyEdit(text, edit ?? {}, file)), start),
  );
}

/** Claude Code drops blanks at the end of each line, except in Markdown, where they mean a line break. */
export function asClaudeSaves(text: string, file: string): string {
  if (/\.mdx?$/i.test(file)) return text;
  return text.replace(/[^\r\n]+/g, (line) => line.trimEnd());
}

function applyEdit(text: string | null, { old_string, new_string, replace_all }: Payload, file: string): Text {
  if (typeof old_string !== "string" || typeof new_string !== "string") {
    return { unknown: "the tool call lacks old_string or new_string" };
  }
  const replacement = asClaudeSaves(new_string, file);
  if (old_string === "") return text?.trim() ? { unknown: "old_string is empty, but the file is not" } : replacement;
  if (text === null) return NO_FILE;

  const old = lineFeeds(old_string);
  const at = text.includes(old) ? text.indexOf(old) : straightened(text).indexOf(straightened(old));
  if (at < 0) return NO_MATCH;
  const found = text.slice(at, at + old.length);
  const styled = found === old ? replacement : withQuotesOf(found, replacement);
  const edited = replaceLiterally(text, found, styled, replace_all === true);
  const takesNewline = styled === "" && !found.endsWith("\n") && text.includes(`${found}\n`);
  return takesNewline && typeof edited === "string" ? text.replaceAll(`${found}\n`, "") : edited;
}

function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** After a match that ignored curly quotes, the new text gets them too, for each kind that was found. */
function withQuotesOf(found: string, replacement: string): string {
  return replacement.replace(/["']/g, (quote, at: number) => {
    const [opening, closing] = quote === '"' ? ["“", "”"] : ["‘", "’"];
    if (!found.includes(opening) && !found.includes(closing)) return quote;
    return /^$|[\s([{—–]/.test(replacement.charAt(at - 1)) ? opening : closing;
  });
}
