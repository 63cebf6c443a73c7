import type { Stats } from "node:fs";
import type { Facts } from "@lehre/schema";
import { statOf } from "../files/read.ts";
import { BUILD, stampOf } from "./folder.ts";
import { readCache, writeCache } from "./store.ts";

/** Facts by file, each checked against the disk before it is used. */
export class FactsCache {
  private readonly root: string;
  /** By the path as JSON: the file's stamp, a tab, and its facts as JSON. */
  private readonly entries = new Map<string, string>();
  private changed = false;

  constructor(root: string) {
    this.root = root;
    for (const line of readCache(root, "facts", BUILD)?.split("\n") ?? []) {
      const tab = line.indexOf("\t");
      this.entries.set(line.slice(0, tab), line.slice(tab + 1));
    }
  }

  /** What the cache has comes back at once: a thousand awaits would add up. */
  factsOf(path: string, parse: (path: string) => Promise<Facts | undefined>): Facts | Promise<Facts | undefined> {
    const key = JSON.stringify(path);
    const lookedAt = Date.now();
    const stats = statOf(`${this.root}/${path}`);
    const stamp = `${stampOf(stats)}\t`;
    const entry = this.entries.get(key);
    if (entry?.startsWith(stamp)) return JSON.parse(entry.slice(stamp.length));

    return parse(path).then((facts) => {
      if (stats && facts && facts.status !== "unreadable" && hasSettled(stats, lookedAt)) {
        this.entries.set(key, stamp + JSON.stringify(facts));
        this.changed = true;
      }
      return facts;
    });
  }

  /** Keeps the entries of `files` only, if they are known. Tells whether anything new was stored. */
  save(files: readonly string[] | undefined): boolean {
    if (!this.changed) return false;
    this.changed = false;
    const keys = files?.map((path) => JSON.stringify(path)) ?? [...this.entries.keys()];
    const lines = keys.filter((key) => this.entries.has(key)).map((key) => `${key}\t${this.entries.get(key)}`);
    return writeCache(this.root, "facts", BUILD, lines.join("\n"));
  }
}

/** A file changed within the clock's last tick could change again and keep its stamp. */
function hasSettled({ ctimeMs }: Stats, now: number): boolean {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
  return now - ctimeMs > tick;
}
