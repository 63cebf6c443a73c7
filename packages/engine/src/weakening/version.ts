// Version 3 gives a meaning to braces, and a wider one to the bare name of a Python library.
import {
  type Fault,
  fieldName,
  fileMatcher,
  isBareName,
  isWrittenIn,
  type PatternField,
  patternFields,
  type Ruleset,
  setField,
  withLiteralBraces,
  withValue,
} from "@lehre/schema";
import { isBlocking, policyOf } from "../evaluate/policy.ts";
import { resolverOf } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";

interface Respelling extends PatternField {
  /** What means in version 3 what the pattern meant before. */
  readonly kept: string;
}

/** `document` is the ruleset as it is written, or as it is loaded. */
async function respellingsIn(document: unknown, ruleset: Ruleset, tree: Tree): Promise<Respelling[]> {
  const files = await tree.files();
  const dotted = tree.languages.filter(({ hasRoots }) => hasRoots);
  const ownNames = new Set<string>();
  for (const language of dotted) {
    for (const { names } of (await resolverOf(tree, policyOf(ruleset, tree.languages), language)).modules())
      for (const name of names) ownNames.add(name);
  }
  const hasDotted = files.some((path) => dotted.some((language) => isWrittenIn(language, path)));
  const fields = patternFields(document);
  const listed = new Set(fields.map(({ path, pattern }) => `${path.slice(0, -1)} ${pattern}`));
  const isLibrary = ({ path, pattern, role }: PatternField): boolean =>
    role === "module" &&
    isBareName(pattern) &&
    !ownNames.has(pattern) &&
    !listed.has(`${path.slice(0, -1)} ${pattern}.*`) &&
    // The target of an `ignore` may as well be a file, or a package of JavaScript.
    (path.at(-1) !== "to" || (hasDotted && !files.some(fileMatcher([pattern]))));
  return fields.flatMap((field) => {
    const { pattern } = field;
    const kept = isLibrary(field)
      ? pattern.replace(/.$/u, "[$&]")
      : withLiteralBraces(pattern).replace(/^<(?!root>\/)/, "[<]");
    return kept === pattern ? [] : { ...field, kept };
  });
}

/** The text of a ruleset under a higher version, in which each rule means what it did. The notes tell what that took. */
export async function raisedTo(
  version: number,
  { value: ruleset, text }: { readonly value: Ruleset; readonly text: string },
  tree: Tree,
): Promise<{ text: string; notes: string[] }> {
  if (version <= ruleset.version) return { text, notes: [] };
  const respellings = ruleset.version < 3 && version >= 3 ? await respellingsIn(JSON.parse(text), ruleset, tree) : [];
  return {
    text: respellings.reduce(
      (rest, { path, kept }) => withValue(rest, [...path], kept),
      withValue(text, ["version"], version),
    ),
    notes: respellings.map(
      ({ path, pattern, kept }) =>
        `${fieldName(path)} is now ${JSON.stringify(kept)}, since ${JSON.stringify(pattern)} matches more in version 3`,
    ),
  };
}

/** `old` as version 3 would spell it, wherever `next` does so, and how the change of version alone is a weakening. */
export async function acrossVersions(
  old: Ruleset,
  next: Ruleset,
  tree: Tree,
): Promise<{ old: Ruleset; faults: Fault[] }> {
  if (old.version >= 3 && next.version < 3)
    return { old, faults: [{ path: ["version"], message: "the version is lowered, and patterns then match less" }] };
  if (old.version >= 3 || next.version < 3) return { old, faults: [] };

  const keyOf = ({ rules, units }: Ruleset, { path }: PatternField, pattern: string): string => {
    const owner = (path[0] === "rules" ? rules : units)[Number(path[1])];
    return `${path[0] === "exclude" ? "" : owner?.id} ${path.filter((key) => typeof key === "string")} ${pattern}`;
  };
  const places = new Map(patternFields(next).map((field) => [keyOf(next, field, field.pattern), field.path]));
  const [respelt, faults] = [structuredClone(old), [] as Fault[]];
  for (const field of await respellingsIn(old, old, tree)) {
    const { path, pattern, kept } = field;
    const [place, rule] = [places.get(keyOf(old, field, pattern)), old.rules[Number(path[1])]];
    const exempts = path.includes("allow") || path.includes("ignore");
    if (!place && places.has(keyOf(old, field, kept))) setField(respelt, path, kept);
    else if (place && exempts && rule && isBlocking(rule)) {
      const message = `in rule ${rule.id}, ${JSON.stringify(pattern)} exempts more in version 3; write ${JSON.stringify(kept)}`;
      faults.push({ path: place, message });
    }
  }
  return { old: respelt, faults };
}
