import type { Tag } from "./markup.ts";

const VOID = new Set("area base br col embed hr img input keygen link meta param source track wbr".split(" "));

/** The elements around a place in the markup. */
export class OpenElements {
  private readonly tags: Tag[] = [];
  private readonly counts = new Map<string, number>();

  get outermost(): Tag | undefined {
    return this.tags[0];
  }

  has(name: string): boolean {
    return (this.counts.get(name) ?? 0) > 0;
  }

  open(tag: Tag): void {
    if (tag.isSelfClosing || VOID.has(tag.name)) return;
    this.tags.push(tag);
    this.count(tag.name, 1);
  }

  /** Closes what was left open inside it too. */
  close(name: string): void {
    if (!this.has(name)) return;
    for (let tag = this.tags.pop(); tag; tag = this.tags.pop()) {
      this.count(tag.name, -1);
      if (tag.name === name) return;
    }
  }

  private count(name: string, change: number): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + change);
  }
}
