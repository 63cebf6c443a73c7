import type { ExportFacts } from "@lehre/schema";
import { mask } from "../lexical/mask.ts";
import { literalValue } from "../syntax/literal.ts";
import { isBound, type Lookup } from "./lookup.ts";
import type { NamedFile } from "./named-file.ts";

const CHANGES_ALL = /^__all__\b *(?:(?::[^=]*|\+)?=|\. *(?:extend|append)\b)?/;
const ONLY_LITERALS = /^[ "[\](),+]*$/;

export function exportsOf(named: NamedFile, lookup: Lookup, stars: readonly string[]): ExportFacts {
  const { top, globals } = lookup;
  const { listed, isComplete } = readAll(named);
  const names = [...new Set([...top.bound.keys(), ...globals.keys()])].flatMap((name) => {
    const left = [...top.atEnd(name), ...(globals.get(name) ?? [])].filter(isBound);
    const origins = lookup.originsAtTop(name, left).filter(({ kind }) => kind !== "global");
    // A name that is only annotated, as in a stub, was never replaced. One that is deleted was.
    const isGone = left.length === 0 && top.bound.get(name)?.get("own") !== -1;
    const isHidden = isGone || (!listed.has(name) && (isComplete || name.startsWith("_")));
    return origins.length > 0 ? { name, origins, ...(isHidden && { hidden: true as const }) } : [];
  });
  return { names, stars, ...(isComplete && stars.length > 0 && { listed: [...listed] }) };
}

/** What `__all__` lists. It is complete if only literals go into it. */
function readAll({ file, scopes }: NamedFile): { listed: Set<string>; isComplete: boolean } {
  const listed = new Set<string>();
  const changes = scopes.module.statements.filter(({ start }) => file.text.startsWith("__all__", start));
  let isComplete: boolean | undefined;
  for (const statement of changes) {
    const { code, literals } = mask(file.sourceOf(statement));
    const start = CHANGES_ALL.exec(code);
    if (!start) continue;
    isComplete = isComplete !== false && ONLY_LITERALS.test(code.slice(start[0].length));
    for (const run of literals.values()) listed.add(literalValue(run) ?? "");
  }
  return { listed, isComplete: isComplete ?? false };
}
