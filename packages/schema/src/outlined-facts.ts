import type { ConstructFact, ImportedName, ImportFact, SourceFacts, SuppressionFact } from "./facts.ts";

const NUMBERS_PER_PLACE = 5;

/** Facts that make their `imports` only if those are read. Few questions need more of them than the outline. */
export class OutlinedFacts implements SourceFacts {
  readonly status = "read";
  readonly outline: string;
  readonly constructs: readonly ConstructFact[];
  readonly suppressions: readonly SuppressionFact[];
  readonly places: () => readonly number[];
  private decoded: readonly ImportFact[] | undefined;

  constructor(parts: Pick<OutlinedFacts, "outline" | "places" | "constructs" | "suppressions">) {
    this.outline = parts.outline;
    this.places = parts.places;
    this.constructs = parts.constructs;
    this.suppressions = parts.suppressions;
  }

  get imports(): readonly ImportFact[] {
    this.decoded ??= importsIn(this.outline, this.places());
    return this.decoded;
  }
}

function importsIn(outline: string, places: readonly number[]): ImportFact[] {
  const entries = outline.split(",");
  const imports: ImportFact[] = [];
  for (let at = 0, next = 0; at < places.length; at += NUMBERS_PER_PLACE) {
    const typeOnly = entries[next]?.startsWith("?") ?? false;
    const names: ImportedName[] = [];
    while (names.length < (places[at + 4] ?? 0)) {
      const words = (entries[next++] ?? "").slice(Number(typeOnly)).split(" ");
      const module = words[0] ?? "";
      if (words.length === 1) names.push({ module });
      for (let word = 1; word < words.length; word++) names.push({ module, member: words[word] ?? "" });
    }
    const span = {
      line: places[at] ?? 0,
      column: places[at + 1] ?? 0,
      endLine: places[at + 2] ?? 0,
      endColumn: places[at + 3] ?? 0,
    };
    imports.push({ span, names, typeOnly });
  }
  return imports;
}
