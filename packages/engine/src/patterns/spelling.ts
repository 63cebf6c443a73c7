// People write a name as their code shows it: `BaseModel`, or `self.db`. As a pattern, that is a global.
import { type Language, languageOf, type Reference } from "@lehre/schema";
import { Names } from "../names/follow.ts";
import { nameMatcher } from "../names/match.ts";
import type { Meant } from "../names/name.ts";
import { filesMentioning } from "../tree/text.ts";
import { plainStart, type WarningContext } from "./list.ts";

const MAX_FILES = 50;

/** Warns of code that is spelt like the pattern, and that no pattern of its list matches. */
export async function spellingWarning(
  pattern: string,
  list: readonly string[],
  { tree, files, covers, settings }: WarningContext,
): Promise<string | undefined> {
  const parts = pattern.replace(/\.\*$/, "").split(".");
  const text = parts.join(".");
  if (text.includes("#") || plainStart(text) !== text) return undefined;
  const paths = (await filesMentioning(tree, files.filter(covers), [text])).slice(0, MAX_FILES);
  const wanted = new Set([...settings.importFacts, `word ${parts.at(-1)}` as const]);
  const [names, matches] = [new Names(tree, settings), nameMatcher(list)];
  for (const [path, facts] of await tree.facts(paths, wanted)) {
    const language = languageOf(tree.languages, path);
    if (facts.status !== "read" || !language) continue;
    for (const use of facts.uses ?? []) {
      if (!`${[use.name, ...use.members].join(".")}.`.startsWith(`${text}.`)) continue;
      if (matches({ reference: use, meaning: await names.meaningOf(path, use) }, language)) continue;
      const reference = { ...use, members: parts.slice(1) };
      const meant = patternFor({ reference, meaning: await names.meaningOf(path, reference) }, language);
      if (meant)
        return `names a global, and misses \`${text}\` at ${path}:${use.span.line}; write ${JSON.stringify(meant)}`;
    }
  }
  return undefined;
}

function patternFor({ reference, meaning }: Meant, { hasRoots }: Language): string | undefined {
  if (reference.origins.length === 0) return isOwnMember(reference) ? ["*", ...reference.members].join(".") : undefined;
  const { module, chain = [] } = meaning.names.findLast((name) => name.module) ?? {};
  if (!module) return undefined;
  // A project that bans `fetch` or `open` often has its own of that name, to be used instead.
  if (module.paths.length > 0 && /^[a-z]+$/.test(reference.name) && reference.members.length === 0) return undefined;
  return hasRoots ? [module.id, ...chain].join(".") : `${module.paths[0] ?? module.id}#${chain.join(".") || "*"}`;
}

function isOwnMember({ name, members }: Reference): boolean {
  return members.length > 0 && /^(?:self|cls|this)$/.test(name);
}
