import { FileCache } from "./by-file.ts";

// One line of a minified file would make the cache slow to open.
const MAX_CHARACTERS = 16_384;

/** The lines that findings point at, so that a sweep opens no file that is unchanged. */
export class LinesCache extends FileCache {
  constructor(root: string) {
    super(root, "lines");
  }

  linesAt(path: string, numbers: readonly number[], read: () => string[]): string[] {
    const found = this.look(path, ` ${numbers}`);
    if (typeof found === "string") {
      const texts: string[] = JSON.parse(found);
      const lines: string[] = [];
      for (const [at, number] of numbers.entries()) lines[number - 1] = texts[at] ?? "";
      return lines;
    }
    const lines = read();
    const texts = numbers.map((number) => lines[number - 1]);
    const stored = JSON.stringify(texts);
    if (!texts.includes(undefined) && stored.length <= MAX_CHARACTERS) found(stored);
    return lines;
  }
}
