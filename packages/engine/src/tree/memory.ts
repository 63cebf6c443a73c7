import type { Facts, Language } from "@lehre/schema";
import { factsOf, linesOf, remembering } from "./content.ts";
import type { Tree } from "./tree.ts";

/** A tree of the given files, by their project-relative paths. It touches no disk. */
export function memoryTree(files: Readonly<Record<string, string | Uint8Array>>, languages: readonly Language[]): Tree {
  const contents = new Map(Object.entries(files).map(([path, content]) => [path, bytesFrom(content)]));
  const paths = [...contents.keys()].sort();
  return {
    languages,
    files: async () => paths,
    content: async (path) => contents.get(path),
    lines: async (path) => linesOf(languages, path, contents.get(path)),
    facts: remembering(async (asked, wanted) => {
      const found: (Facts | undefined)[] = [];
      for (const path of asked) {
        const content = contents.get(path);
        found.push(content && (await factsOf(languages, path, content, wanted)));
      }
      return found;
    }),
  };
}

export function bytesFrom(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}
