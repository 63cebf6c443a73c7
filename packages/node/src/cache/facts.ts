import type { Stats } from "node:fs";
import type { Facts } from "@lehre/schema";
import { statOf } from "../files/read.ts";
import { BUILD, stampOf } from "./folder.ts";
import { readCache, writeCache } from "./store.ts";
import { decodeFacts, encodeFacts } from "./stored-facts.ts";

/** Facts by file, each checked against the disk before it is used. */
export class FactsCache {
  private readonly root: string;
  /** By path: the file's stamp, a tab, and its facts. The file has a NUL behind each path and each entry. */
  private readonly entries = new Map<string, string>();
  private changed = false;

  constructor(root: string) {
    this.root = root;
    const parts = readCache(root, "facts", BUILD)?.split("\0") ?? [];
    for (let at = 1; at < parts.length; at += 2) this.entries.set(parts[at - 1] ?? "", parts[at] ?? "");
  }

  /** What the cache has comes back at once: a thousand awaits would add up. */
  factsOf(path: string, parse: (path: string) => Promise<Facts | undefined>): Facts | Promise<Facts | undefined> {
    const lookedAt = Date.now();
    const stats = statOf(`${this.root}/${path}`);
    const stamp = `${stampOf(stats)}\t`;
    const entry = this.entries.get(path);
    if (entry?.startsWith(stamp)) return decodeFacts(entry.slice(stamp.length));

    return parse(path).then((facts) => {
      if (stats && facts && facts.status !== "unreadable" && hasSettled(stats, lookedAt)) {
        this.entries.set(path, stamp + encodeFacts(facts));
        this.changed = true;
      }
      return facts;
    });
  }

  /** Keeps the entries of `files` only, if they are known. Tells whether anything new was stored. */
  save(files: readonly string[] | undefined): boolean {
    if (!this.changed) return false;
    this.changed = false;
    const paths = files?.filter((path) => this.entries.has(path)) ?? [...this.entries.keys()];
    return writeCache(this.root, "facts", BUILD, paths.map((path) => `${path}\0${this.entries.get(path)}\0`).join(""));
  }
}

/** A file changed within the clock's last tick could change again and keep its stamp. */
function hasSettled({ ctimeMs }: Stats, now: number): boolean {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
  return now - ctimeMs > tick;
}
