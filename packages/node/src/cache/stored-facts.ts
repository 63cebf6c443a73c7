import {
  type ConstructFact,
  type Facts,
  type ImportFact,
  outlineOf,
  type SourceFacts,
  type SuppressionFact,
} from "@lehre/schema";

const NONE: readonly never[] = [];

/** The outline, the constructs, the suppressions and the imports, with tabs between. Any other facts are plain JSON. */
export function encodeFacts(facts: Facts): string {
  const outline = facts.status === "read" ? outlineOf(facts) : null;
  // JSON alone keeps a NUL or half a surrogate pair.
  if (facts.status !== "read" || outline === null || /[\0\p{Cs}]/u.test(outline)) return JSON.stringify(facts);
  const lists = [facts.constructs, facts.suppressions, facts.imports];
  return ["", outline, ...lists.map((list) => (list.length > 0 ? JSON.stringify(list) : ""))].join("\t");
}

export function decodeFacts(text: string): Facts {
  return text.startsWith("\t") ? new StoredFacts(text.split("\t")) : JSON.parse(text);
}

/** Imports are most of the cache, and few questions need more of them than the outline. */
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
    if (typeof this.stored === "string") this.stored = listIn<ImportFact>(this.stored);
    return this.stored;
  }
}

function listIn<Item>(json: string | undefined): readonly Item[] {
  return json ? JSON.parse(json) : NONE;
}
