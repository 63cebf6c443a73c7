/** A small seeded generator (splitmix32). Each sequence has its own, so its plan does not depend on the others' timing. */
export class Random {
  private state: number;

  constructor(seed: number, index: number) {
    this.state = Math.imul(seed ^ (seed / 2 ** 32), 0x2c1b3c6d);
    this.state = this.share() * 2 ** 32 + Math.imul(index, 0x297a2d39);
  }

  /** From 0, and below 1. */
  share(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.share() < probability;
  }

  between(low: number, high: number): number {
    return low + Math.floor(this.share() * (high - low + 1));
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }

  weighted<Item extends { readonly weight: number }>(items: readonly Item[]): Item | undefined {
    let rest = this.share() * items.reduce((sum, { weight }) => sum + weight, 0);
    for (const item of items) {
      rest -= item.weight;
      if (rest < 0) return item;
    }
    return items.at(-1);
  }
}
