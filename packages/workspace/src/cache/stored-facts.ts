import { type Facts, OutlinedFacts, outlineOf } from "@lehre/schema";

const NONE: readonly never[] = [];

/** The outline, the constructs, the suppressions and the places, each behind a tab. Other facts are plain JSON. */
export function encodeFacts(facts: Facts): string {
  const outline = facts.status === "read" ? outlineOf(facts) : null;
  // JSON alone keeps a NUL or half a surrogate pair.
  if (facts.status !== "read" || outline === null || /[\0\p{Cs}]/u.test(outline)) return JSON.stringify(facts);
  const places =
    facts.places?.() ??
    facts.imports.flatMap(({ span, names }) => [span.line, span.column, span.endLine, span.endColumn, names.length]);
  const lists = [facts.constructs, facts.suppressions, places];
  return ["", outline, ...lists.map((list) => (list.length > 0 ? JSON.stringify(list) : ""))].join("\t");
}

export function decodeFacts(text: string): Facts {
  if (!text.startsWith("\t")) return JSON.parse(text);
  const fields = text.split("\t");
  return new OutlinedFacts({
    outline: fields[1] ?? "",
    constructs: listIn(fields[2]),
    suppressions: listIn(fields[3]),
    places: () => listIn(fields[4]),
  });
}

function listIn<Item>(json: string | undefined): readonly Item[] {
  return json ? JSON.parse(json) : NONE;
}
