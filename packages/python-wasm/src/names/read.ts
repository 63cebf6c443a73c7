import { type SourceFacts, spansIn, type Wanted, wantedAfter } from "@lehre/schema";
import type { Statement } from "../lexical/statement.ts";
import type { SplitFile } from "../split-file.ts";
import type { ImportStatement } from "../syntax/imports.ts";
import { definedIn, definitionsOf } from "./definitions.ts";
import { exportsOf } from "./exports.ts";
import { Lookup } from "./lookup.ts";
import { NamedFile } from "./named-file.ts";
import { anyWordOf, chainsWith, usesOf } from "./uses.ts";

export function wantsNames(wanted: Wanted): boolean {
  return wanted.has("definitions") || wanted.has("exports") || wantsUses(wanted);
}

function wantsUses(wanted: Wanted): boolean {
  return wanted.has("uses") || wantedAfter("word", wanted).length > 0;
}

/** Those of a file's facts about names that are wanted. */
export function readNames(
  file: SplitFile,
  imports: ReadonlyMap<Statement, ImportStatement>,
  wanted: Wanted,
): Pick<SourceFacts, "uses" | "definitions" | "exports"> {
  const named = new NamedFile(file, imports);
  const stars = [...imports.values()].flatMap(({ isWildcard, names }) => (isWildcard && names[0]?.module) || []);
  const words = wanted.has("uses") ? undefined : anyWordOf(wantedAfter("word", wanted));
  const used = wantsUses(wanted) ? chainsWith(named, words) : undefined;
  const defined = wanted.has("definitions") ? definedIn(named) : undefined;

  const chains = [...(used ?? []), ...(defined ?? []).flatMap(({ decorators, bases }) => [...decorators, ...bases])];
  const lookup = new Lookup(named, { chains, exports: wanted.has("exports"), hasStars: stars.length > 0 });
  const spanOf = spansIn(file.text);
  return {
    ...(used && { uses: usesOf(used, named, lookup, spanOf) }),
    ...(defined && { definitions: definitionsOf(defined, named, lookup, spanOf) }),
    ...(wanted.has("exports") && { exports: exportsOf(named, lookup, stars) }),
  };
}
