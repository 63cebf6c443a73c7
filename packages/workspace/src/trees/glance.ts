import { readdirSync } from "node:fs";
import { type Glance, isManifest } from "@lehre/engine/internal";
import { BUILD } from "../cache/build.ts";
import { readCache, writeCache } from "../cache/store.ts";
import { exists } from "../files/read.ts";
import { stampOf } from "../files/stamp.ts";
import { indexStats, notSeenInIndex } from "../git/index-file.ts";

// In a folder that git knows, nearly any file will do, and each costs a search of the index.
const FILES_TO_TRY = 3;

export interface DiskGlance extends Glance {
  needsManifests(): boolean;
}

export function glanceAt(root: string): DiskGlance {
  let wasAsked = false;
  return {
    needsManifests: () => wasAsked,
    manifests() {
      wasAsked = true;
      const stored = readCache(root, "manifests", formatFor(root));
      return stored === undefined ? undefined : JSON.parse(stored);
    },
    entries(folder) {
      const path = `${root}/${folder}`;
      try {
        const entries = exists(path) ? readdirSync(path, { withFileTypes: true }) : [];
        const names = (ofFolders: boolean): string[] =>
          entries.filter((entry) => entry.isDirectory() === ofFolders).map(({ name }) => name);
        return { files: names(false), folders: names(true) };
      } catch {
        return undefined;
      }
    },
    hasSwept(paths) {
      const tried = paths.slice(0, FILES_TO_TRY);
      return notSeenInIndex(root, tried).length < tried.length;
    },
  };
}

export function rememberManifests(root: string, files: readonly string[]): void {
  const [format, text] = [formatFor(root), JSON.stringify(files.filter(isManifest))];
  if (readCache(root, "manifests", format) !== text) writeCache(root, "manifests", format, text);
}

/** A checkout, a pull or `git add` changes the index, and so ends what is remembered. */
function formatFor(root: string): string {
  return `${BUILD} ${stampOf(indexStats(root))}`;
}
