import type { Facts, ImportFact } from "@lehre/schema";
import { spend, tally } from "../compare.ts";

/** The imports that an edit adds to a file. Undefined if more than those may be new, as when a suppression has moved. */
export function newImports(old: Facts | undefined, now: Facts | undefined): ImportFact[] | undefined {
  if (now?.status !== "read" || old?.status !== "read") return undefined;
  if (now.suppressions.length + old.suppressions.length > 0) return undefined;
  const spellingOf = ({ names, typeOnly }: ImportFact): string => JSON.stringify([names, typeOnly]);
  const known = tally(old.imports.map(spellingOf));
  return now.imports.filter((fact) => !spend(known, spellingOf(fact)));
}
