import type { Tree } from "@lehre/engine/internal";
import { type AnswerStore, pythonLines, pythonLinesAt } from "@lehre/python-wasm";
import { decodeText, type Facts, isPythonPath, isScriptPath } from "@lehre/schema";
import type { Listing } from "../files/listing.ts";
import { bytesOf, type FileContent } from "../files/read.ts";

/** A tree whose files can also be read whole. */
export interface FileTree extends Tree {
  read(path: string): Promise<FileContent>;
  readonly factsOf: FactsOf;
}

export interface ListedTree extends FileTree {
  listing(): Promise<Listing>;
}

export type FactsOf = (path: string, content: FileContent) => Promise<Facts | undefined>;

/** Trees that share a reader parse the statements that they share once. */
export function factsReader(store?: AnswerStore): FactsOf {
  const readPython = once(async () => (await import("@lehre/python-wasm")).pythonReader({ store, outlined: true }));
  const readScript = once(async () => (await import("@lehre/js-wasm")).scriptReader());
  return async (path, content) => {
    if (content === undefined) return undefined;
    if (!(content instanceof Uint8Array)) return { status: "unreadable", reason: content.unreadable };
    return isScriptPath(path) ? (await readScript())(content, path) : (await readPython())(content);
  };
}

export function linesOf(path: string, content: FileContent, only?: readonly number[]): string[] {
  const bytes = bytesOf(content);
  if (!bytes) return [];
  if (!isPythonPath(path)) return decodeText(bytes).split(/\r\n?|\n/);
  return only ? pythonLinesAt(bytes, only) : pythonLines(bytes);
}

/** Wraps a source of facts so that each file is parsed once. */
export function remembering(gather: (paths: readonly string[]) => Promise<(Facts | undefined)[]>): Tree["facts"] {
  const known = new Map<string, Facts | undefined>();
  return async (paths) => {
    const missing = paths.filter((path) => !known.has(path));
    const gathered = missing.length > 0 ? await gather(missing) : [];
    for (let at = 0; at < missing.length; at++) known.set(missing[at] ?? "", gathered[at]);
    return inOrder(paths, (path) => known.get(path));
  };
}

export function inOrder(paths: readonly string[], factsAt: (path: string) => Facts | undefined): Map<string, Facts> {
  const found = new Map<string, Facts>();
  for (const path of paths) {
    const facts = factsAt(path);
    if (facts) found.set(path, facts);
  }
  return found;
}

export function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
