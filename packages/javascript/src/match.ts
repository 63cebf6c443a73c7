import { type MatchOptions, matcherOf } from "@lehre/ast-grep";
import type { MatchFacts } from "@lehre/schema";
import { splitFile } from "./components/split.ts";
import type { Dialect } from "./read/dialect.ts";

/** JavaScript is read as TSX. Its own grammar shapes parameters and classes otherwise, so a rule would fit only one. */
const GRAMMARS: Readonly<Record<Dialect, string>> = { jsx: "Tsx", tsx: "Tsx", ts: "TypeScript", dts: "TypeScript" };

const match = matcherOf({
  names: ["Tsx", "TypeScript"],
  blocks: ["statement_block", "class_body"],
  synonyms: new Map([["field_definition", "public_field_definition"]]),
});

export async function matchScripts(
  path: string,
  text: string,
  rules: readonly string[],
  options?: MatchOptions,
): Promise<MatchFacts[]> {
  const component = splitFile(path, text);
  if ("reason" in component) return rules.map((rule) => ({ rule, spans: [], fault: { reason: component.reason } }));
  const codes = component.scripts.map(({ start, end, dialect }) => ({ start, end, grammar: GRAMMARS[dialect] }));
  return match(text, codes, rules, options);
}
