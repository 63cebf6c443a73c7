import type { Stats } from "node:fs";

/** The change time and the inode catch a tool that restores the modification time. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}` : "none";
}

/** A file changed within the clock's last tick could change again and keep its stamp. */
export function hasSettled({ ctimeMs }: Stats, now: number): boolean {
  const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
  return now - ctimeMs > tick;
}
