import { type Facts, isSource, isWrittenIn, type Language, type SourceFacts } from "@lehre/schema";
import {
  type ActiveRule,
  factsWantedBy,
  followsChains,
  mayRead,
  type Policy,
  readsContent,
  readsImports,
  readsNames,
  withRules,
} from "../evaluate/policy.ts";
import { redirectsImports } from "../tree/change.ts";
import { filesMentioning } from "../tree/text.ts";
import type { Write } from "./write.ts";

/** The rules and the files whose findings a write can change. */
export interface Affected {
  readonly policy: Policy;
  readonly paths: readonly string[];
}

/** This follows from the facts and the languages alone. It knows nothing of what any rule means. */
export async function affectedBy(write: Write, whole: Policy): Promise<Affected> {
  const policy = withRules(whole, readsContent);
  const written = write.changes
    .filter(({ kind, path }) => kind === "write" && policy.rules.some((rule) => mayRead(policy, rule, path)))
    .map(({ path }) => path);

  const redirected = await redirectedLanguages(write, policy);
  const versions = await versionsOf(write, written, policy);
  const keepsImports =
    redirected.length === 0 && versions.every(({ old, now }) => isSame(importsIn(old), importsIn(now)));
  const renamed = policy.rules.some(readsNames) && (await changesNamesElsewhere(write, versions));
  const languages = renamed ? policy.languages : redirected;
  const others = (languages.length > 0 ? await write.after.files() : []).filter(
    (path) => languages.some((language) => isWrittenIn(language, path)) && policy.governs(path),
  );

  // In a file that is not written, only what its imports and names mean can change.
  const isWritten = new Set(written);
  const rules = policy.rules.flatMap((rule): ActiveRule | [] => {
    if (readsImports(rule)) return keepsImports ? [] : rule;
    return readsNames(rule) ? rule : { ...rule, covers: (path) => isWritten.has(path) && rule.covers(path) };
  });
  return { policy: { ...policy, rules }, paths: [...new Set([...written, ...others])] };
}

/** Those in which an import may name something else, as a file has come or gone or the configuration has changed. */
async function redirectedLanguages({ changes, before, after }: Write, policy: Policy): Promise<Language[]> {
  const rules = policy.rules.filter((rule) => readsImports(rule) || readsNames(rule));
  const isRead = (language: Language): boolean =>
    rules.some((rule) => followsChains(rule) || rule.evaluator.languages?.includes(language));
  const languages: Language[] = [];
  for (const language of policy.languages.filter(isRead))
    if (await redirectsImports(changes, language, before, after)) languages.push(language);
  return languages;
}

interface Versions {
  readonly path: string;
  readonly old: Facts | undefined;
  readonly now: Facts | undefined;
}

async function versionsOf({ before, after }: Write, paths: readonly string[], policy: Policy): Promise<Versions[]> {
  const versions: Versions[] = [];
  for (const path of paths) {
    const rules = policy.rules.filter((rule) => mayRead(policy, rule, path));
    if (!rules.some((rule) => readsImports(rule) || readsNames(rule))) continue;
    const readsUses = rules.some(({ evaluator }) => evaluator.needs === "names" && evaluator.uses);
    // The new version is read with all that evaluating it takes, so that it is parsed once.
    const wanted = new Set([...factsWantedBy(policy, rules), ...(readsUses ? (["uses"] as const) : [])]);
    const [old, now] = [await before.facts([path], policy.importFacts), await after.facts([path], wanted)];
    versions.push({ path, old: old.get(path), now: now.get(path) });
  }
  return versions;
}

const isSame = (old: string | undefined, now: string | undefined): boolean => now !== undefined && now === old;
const withoutPlaces = (value: unknown): string => JSON.stringify(value, (key, each) => (key === "span" ? null : each));

const starsOf = ({ exports }: SourceFacts): string => JSON.stringify([exports?.stars, exports?.listed]);

/** Most edits leave them alone, and so need no graph. Undefined if their places matter too, as they do to a suppression. */
function importsIn(facts: Facts | undefined): string | undefined {
  if (facts?.status !== "read" || facts.suppressions.length > 0) return undefined;
  return withoutPlaces([facts.directives, facts.imports]);
}

/** Whether a name in another file may mean something else. For that, some file must have a name whose export or class has changed. */
async function changesNamesElsewhere({ after }: Write, versions: readonly Versions[]): Promise<boolean> {
  const changed: string[] = [];
  for (const { old, now } of versions) {
    if (old?.status !== "read" || now?.status !== "read" || starsOf(old) !== starsOf(now)) return true;
    const [was, is] = [old, now].map(({ exports, definitions = [] }) => {
      const classes = definitions.map(({ qualified, bases, members }) => ({
        name: qualified?.split(".")[0],
        qualified,
        bases,
        members,
      }));
      return new Map([...(exports?.names ?? []), ...classes].map((each) => [withoutPlaces(each), each.name]));
    });
    for (const [entry, name] of [...(was ?? []), ...(is ?? [])])
      if (name && !(was?.has(entry) && is?.has(entry))) changed.push(name);
    // The file's own classes and exports can pass on a name that has changed, under another.
    const passes = withoutPlaces([
      now.exports?.names.map(({ name, origins }) =>
        origins.filter((each) => each.kind === "import" || each.name !== name),
      ),
      now.definitions?.map(({ bases }) => bases),
    ]);
    if (changed.some((name) => name === "default" || passes.includes(`"name":${JSON.stringify(name)}`))) return true;
  }
  if (changed.length === 0) return false;
  const own = new Set(versions.length === 1 ? [versions[0]?.path] : []);
  const sources = (await after.files()).filter((path) => isSource(after.languages, path) && !own.has(path));
  return (await filesMentioning(after, sources, changed)).length > 0;
}
