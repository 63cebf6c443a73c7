import { isUnknown } from "../protocol/payload.ts";
import type { Text, Unknown } from "../protocol/types.ts";

export const NO_FILE: Unknown = { unknown: "the file does not exist" };
export const NO_MATCH: Unknown = { unknown: "the text to replace is not in the file" };

/** Literal replacement: `$&` in the new text is text. */
export function replaceLiterally(
  text: string,
  old: string,
  replacement: string,
  everywhere: boolean,
): string | Unknown {
  const parts = text.split(old);
  if (parts.length === 1) return NO_MATCH;
  if (parts.length > 2 && !everywhere)
    return { unknown: `the text to replace is in the file ${parts.length - 1} times` };
  return parts.join(replacement);
}

/** An edit that is rebuilt only if it matches exactly. What a host's fuzzy matching would make of it is unknown. */
export function replaceExactly(current: Text, old: unknown, replacement: unknown, everywhere: unknown): Text {
  if (typeof old !== "string" || typeof replacement !== "string")
    return { unknown: "the tool call lacks the old or the new text" };
  return withLineFeeds(current, (text) => {
    if (old === "") return text === null ? replacement : { unknown: "the old text is empty, but the file exists" };
    return text === null
      ? NO_FILE
      : replaceLiterally(text, lineFeeds(old), lineFeeds(replacement), everywhere === true);
  });
}

/** Most hosts edit a CRLF file as if it had LF, and put its endings back. */
export function withLineFeeds(current: Text, edit: (text: string | null) => Text): Text {
  if (isUnknown(current)) return current;
  if (!current?.includes("\r\n")) return edit(current);
  const edited = edit(lineFeeds(current));
  return typeof edited === "string" ? edited.replace(/\r?\n/g, "\r\n") : edited;
}

export function lineFeeds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
