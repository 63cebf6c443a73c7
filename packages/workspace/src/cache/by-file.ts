import { statOf } from "../files/read.ts";
import { hasSettled, stampOf } from "../files/stamp.ts";
import { BUILD } from "./build.ts";
import { readCache, writeCache } from "./store.ts";

/** A text for each file, which holds while the file stays as it is. */
export class FileCache {
  private readonly root: string;
  private readonly name: string;
  /** By path: the file's stamp, a tab, and the text. On the disk there is a NUL behind each path and each entry. */
  private readonly entries = new Map<string, string>();
  private changed = false;

  constructor(root: string, name: string) {
    this.root = root;
    this.name = name;
    const parts = readCache(root, name, BUILD)?.split("\0") ?? [];
    for (let at = 1; at < parts.length; at += 2) this.entries.set(parts[at - 1] ?? "", parts[at] ?? "");
  }

  /** The text, or else a way to keep one. Call this before reading the file. `variant` is what else the text depends on. */
  protected look(path: string, variant = ""): string | ((text: string) => void) {
    const lookedAt = Date.now();
    const stats = statOf(`${this.root}/${path}`);
    const stamp = `${stampOf(stats)}${variant}\t`;
    const entry = this.entries.get(path);
    if (entry?.startsWith(stamp)) return entry.slice(stamp.length);
    return (text) => {
      if (!stats || !hasSettled(stats, lookedAt)) return;
      this.entries.set(path, stamp + text);
      this.changed = true;
    };
  }

  /** Keeps the entries of `files` only, if they are known. Tells whether anything new was stored. */
  save(files: readonly string[] | undefined): boolean {
    if (!this.changed) return false;
    this.changed = false;
    const paths = files?.filter((path) => this.entries.has(path)) ?? [...this.entries.keys()];
    return writeCache(
      this.root,
      this.name,
      BUILD,
      paths.map((path) => `${path}\0${this.entries.get(path)}\0`).join(""),
    );
  }
}
