import type { Span } from "./shapes.ts";

// A shorter one would blot out ordinary words.
const MIN_LENGTH = 4;
const MIN_LINE_LENGTH = 12;
const PIECE = 64;

/** The ways in which a value may be written inside other text. */
export function spellingsOf(value: string): string[] {
  if (value.length < MIN_LENGTH) return [];
  const encoded = encodeURIComponent(value.replace(/\p{Surrogate}/gu, ""));
  const bytes = encoded.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const all = [
    value,
    JSON.stringify(value).slice(1, -1),
    encoded,
    encoded.replaceAll("%20", "+"),
    bytes,
    btoa(bytes).replace(/=+$/, ""),
    ...value.split(/\r?\n/).filter((line) => line.length >= MIN_LINE_LENGTH && !line.startsWith("-----")),
  ];
  return [...new Set(all)].filter(({ length }) => length >= MIN_LENGTH);
}

/**
 * Finds known values in a text. A long run learns a token for every login, so the time depends on the text alone: values
 * are kept in pieces of a bounded length, which are looked up by their last letters.
 */
export class KnownValues {
  private readonly pieces = new Set<string>();
  private readonly lengthsByEnd = new Map<string, Set<number>>();

  add(value: string): void {
    for (const spelling of spellingsOf(value)) {
      for (let end = PIECE; end < spelling.length + PIECE; end += PIECE) {
        const piece = spelling.slice(0, end).slice(-PIECE);
        const key = piece.slice(-MIN_LENGTH);
        this.pieces.add(piece);
        this.lengthsByEnd.set(key, (this.lengthsByEnd.get(key) ?? new Set<number>()).add(piece.length));
      }
    }
  }

  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (let end = MIN_LENGTH; end <= text.length && this.pieces.size > 0; end++) {
      for (const length of this.lengthsByEnd.get(text.slice(end - MIN_LENGTH, end)) ?? [])
        if (length <= end && this.pieces.has(text.slice(end - length, end))) spans.push([end - length, end]);
    }
    return spans;
  }
}
