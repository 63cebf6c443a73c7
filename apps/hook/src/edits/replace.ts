import type { Text, Unknown } from "../host.ts";
import { isUnknown } from "../payload.ts";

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
