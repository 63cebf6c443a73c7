import { type Language, languageOf } from "@lehre/schema";
import type { Debt } from "./tally.ts";

/** From the old path of a file to its new one. The same for a folder that is gone, with final slashes. */
export type Renames = ReadonlyMap<string, string>;

/** Returns a function that gives an old debt today's names: those of its file, and of the modules that it is about. */
export function followRenames(
  renames: Renames,
  languages: readonly Language[],
): <Old extends Pick<Debt, "path" | "subjects">>(debt: Old) => Old {
  const idOf = (path: string): string => languageOf(languages, path)?.moduleId(path) ?? path;
  const modules = new Map([...renames].map(([from, to]) => [idOf(from), idOf(to)]));
  const rename = (word: string): string => modules.get(word) ?? renames.get(word) ?? word;
  return (debt) =>
    renames.size === 0
      ? debt
      : {
          ...debt,
          path: renames.get(debt.path ?? "") ?? debt.path,
          subjects: debt.subjects.map((subject) => subject.split(" ").map(rename).join(" ")),
        };
}

/** From the new path to the old one. */
export function reversed(renames: Renames): Renames {
  return new Map([...renames].map(([from, to]) => [to, from]));
}
