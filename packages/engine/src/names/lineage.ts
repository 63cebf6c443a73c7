import type { DefinitionFact, Language, Reference } from "@lehre/schema";
import type { Names } from "./follow.ts";
import type { Meant } from "./name.ts";

export interface Lineage {
  /** Every ancestor that can be known: those in the project, their bases, and the built-in errors above those. */
  readonly ancestors: readonly Meant[];
  /** Its own, and those of its ancestors in the project. */
  readonly members: readonly string[];
}

export async function lineageOf(
  names: Names,
  path: string,
  start: DefinitionFact,
  language: Language,
): Promise<Lineage> {
  const ancestors: Meant[] = [];
  const classes = new Map([[start, path]]);
  for (const [{ bases = [] }, home] of classes) {
    for (const reference of bases) {
      const meaning = await names.meaningOf(home, reference);
      ancestors.push({ reference, meaning });
      for (const each of meaning.homes) {
        const found = await names.classAt(each);
        if (found && !classes.has(found)) classes.set(found, each.path);
      }
    }
  }

  const basesOf = (name: string): readonly string[] => language.builtInBases?.(name) ?? [];
  const globals = ancestors.flatMap(({ meaning }) => meaning.names.filter(({ module }) => !module));
  const builtIn = new Set(globals.flatMap(({ chain }) => basesOf(chain.join("."))));
  for (const name of builtIn) {
    for (const base of basesOf(name)) builtIn.add(base);
    const reference: Reference = { name, members: [], origins: [{ kind: "global", name }] };
    ancestors.push({ reference, meaning: { names: [{ chain: [name] }], homes: [], unknown: [] } });
  }
  return { ancestors, members: [...classes.keys()].flatMap(({ members = [] }) => members) };
}
