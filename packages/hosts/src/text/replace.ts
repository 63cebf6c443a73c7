import { isUnknown } from "../protocol/payload.ts";
import type { Text, Unknown } from "../protocol/types.ts";

export const NO_FILE: Unknown = { unknown: "the file does not exist" };
export const NO_MATCH: Unknown = { unknown: "the text to replace is not in the file" };

export function manyMatches(count: number): Unknown {
  return { unknown: `the text to replace is in the file ${count} times` };
}

export interface Replacement {
  readonly old: string;
  readonly next: string;
  readonly everywhere: boolean;
}

/** One host's way of making a replacement in a file's text. */
export type Replacer = (text: string, replacement: Replacement) => Text;

/** A tool call that replaces text. Empty old text makes a new file. */
export function replaceWith(replacer: Replacer, current: Text, old: unknown, next: unknown, everywhere: unknown): Text {
  if (typeof old !== "string" || typeof next !== "string")
    return { unknown: "the tool call lacks the old or the new text" };
  if (isUnknown(current)) return current;
  if (old === "") return current === null ? next : { unknown: "the old text is empty, but the file exists" };
  if (current === null) return NO_FILE;
  return replacer(current, { old: lineFeeds(old), next: lineFeeds(next), everywhere: everywhere === true });
}

/** Gives a replacer a CRLF file as if it had LF. */
export function overLineFeeds(replacer: Replacer): Replacer {
  return (current, replacement) => withLineFeeds(current, (text) => replacer(text ?? "", replacement));
}

/** For a host whose looser matching is not known. */
export const exactly: Replacer = overLineFeeds((text, { old, next, everywhere }) =>
  replaceLiterally(text, old, next, everywhere),
);

/** Literal replacement: `$&` in the new text is text. */
export function replaceLiterally(
  text: string,
  old: string,
  replacement: string,
  everywhere: boolean,
): string | Unknown {
  const parts = text.split(old);
  if (parts.length === 1) return NO_MATCH;
  return parts.length > 2 && !everywhere ? manyMatches(parts.length - 1) : parts.join(replacement);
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
