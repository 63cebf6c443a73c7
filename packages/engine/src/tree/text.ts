import { decodeText, languageOf, MAX_SOURCE_BYTES, type MissingFacts, markedEncoding } from "@lehre/schema";
import type { Tree } from "./tree.ts";

/** With `\n` for each line ending. Undefined for a file that is binary, a link or not there. */
export async function textOf(tree: Tree, path: string): Promise<string | MissingFacts | undefined> {
  const content = await tree.content(path);
  if (content === undefined) return undefined;
  if (!(content instanceof Uint8Array))
    return (await tree.surroundings?.())?.links.has(path)
      ? undefined
      : { status: "unreadable", reason: content.unreadable };
  // As git does, take a zero near the start for the sign of a binary file.
  if (content.subarray(0, 8000).includes(0) && !markedEncoding(content)?.startsWith("utf-16")) return undefined;
  if (content.length > MAX_SOURCE_BYTES)
    return { status: "unparseable", reason: "it is larger than the limit of 10 MB" };
  return languageOf(tree.languages, path)?.decode(content) || decodeText(content).replace(/\r\n?/g, "\n");
}

/** Those of the files that have one of the words anywhere. One that cannot be read may. */
export async function filesMentioning(
  tree: Tree,
  paths: readonly string[],
  words: readonly string[],
): Promise<string[]> {
  const found: string[] = [];
  for (const path of words.length > 0 ? paths : []) {
    const text = await textOf(tree, path);
    tree.checkpoint?.();
    if (typeof text === "string" ? words.some((word) => text.includes(word)) : text !== undefined) found.push(path);
  }
  return found;
}
