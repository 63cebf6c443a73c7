import {
  type ConstructFact,
  type Facts,
  type ImportedName,
  type ImportFact,
  outlineOf,
  type SourceFacts,
  type SuppressionFact,
} from "@lehre/schema";

const NONE: readonly never[] = [];

/**
 * The outline, the constructs, the suppressions and the places of the imports, each behind a tab. A place is a span
 * and a number of names. Facts that do not fit this are plain JSON.
 */
export function encodeFacts(facts: Facts): string {
  const outline = facts.status === "read" ? outlineOf(facts) : null;
  // JSON alone keeps a NUL or half a surrogate pair.
  if (facts.status !== "read" || outline === null || /[\0\p{Cs}]/u.test(outline)) return JSON.stringify(facts);
  const places = facts.imports.map(({ span, names }) => [
    span.line,
    span.column,
    span.endLine,
    span.endColumn,
    names.length,
  ]);
  const lists = [facts.constructs, facts.suppressions, places];
  return ["", outline, ...lists.map((list) => (list.length > 0 ? JSON.stringify(list) : ""))].join("\t");
}

export function decodeFacts(text: string): Facts {
  return text.startsWith("\t") ? new StoredFacts(text.split("\t")) : JSON.parse(text);
}

/** Few questions need more of the imports than the outline. */
class StoredFacts implements SourceFacts {
  readonly status = "read";
  readonly outline: string;
  readonly constructs: readonly ConstructFact[];
  readonly suppressions: readonly SuppressionFact[];
  private stored: string | readonly ImportFact[];

  constructor(fields: readonly string[]) {
    this.outline = fields[1] ?? "";
    this.constructs = listIn(fields[2]);
    this.suppressions = listIn(fields[3]);
    this.stored = fields[4] ?? "";
  }

  get imports(): readonly ImportFact[] {
    if (typeof this.stored === "string") this.stored = importsIn(this.outline, listIn(this.stored));
    return this.stored;
  }
}

function listIn<Item>(json: string | undefined): readonly Item[] {
  return json ? JSON.parse(json) : NONE;
}

function importsIn(outline: string, places: readonly (readonly number[])[]): ImportFact[] {
  const entries = outline.split(",");
  let next = 0;
  return places.map((place) => {
    const typeOnly = entries[next]?.startsWith("?") ?? false;
    const names: ImportedName[] = [];
    while (names.length < (place[4] ?? 0)) {
      const words = (entries[next++] ?? "").slice(Number(typeOnly)).split(" ");
      const module = words[0] ?? "";
      if (words.length === 1) names.push({ module });
      for (let at = 1; at < words.length; at++) names.push({ module, member: words[at] ?? "" });
    }
    const span = { line: place[0] ?? 0, column: place[1] ?? 0, endLine: place[2] ?? 0, endColumn: place[3] ?? 0 };
    return { span, names, typeOnly };
  });
}
