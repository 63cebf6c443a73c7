import type { Facts, ImportFact } from "@lehre/schema";
import { spend, tally } from "../compare/tally.ts";

/** The imports that an edit adds to a file. Undefined if more than those may be new, as when a suppression has moved. */
export function newImports(old: Facts | undefined, now: Facts | undefined): ImportFact[] | undefined {
  const sides = importsOf(old, now);
  const known = tally(sides?.old.map(spellingOf) ?? []);
  return sides?.now.filter((fact) => !spend(known, spellingOf(fact)));
}

/** A test for the imports that a file has as often after an edit as before it. Undefined in the same cases. */
export function unchangedImports(
  old: Facts | undefined,
  now: Facts | undefined,
): ((fact: ImportFact) => boolean) | undefined {
  const sides = importsOf(old, now);
  if (!sides) return undefined;
  const [then, current] = [tally(sides.old.map(spellingOf)), tally(sides.now.map(spellingOf))];
  return (fact) => then.get(spellingOf(fact)) === current.get(spellingOf(fact));
}

function importsOf(
  old: Facts | undefined,
  now: Facts | undefined,
): Record<"old" | "now", readonly ImportFact[]> | undefined {
  if (now?.status !== "read" || old?.status !== "read") return undefined;
  return now.suppressions.length + old.suppressions.length > 0 ? undefined : { old: old.imports, now: now.imports };
}

function spellingOf({ names, typeOnly }: ImportFact): string {
  return JSON.stringify([names, typeOnly]);
}
