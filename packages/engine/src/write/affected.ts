import { type Facts, isWrittenIn, type Language } from "@lehre/schema";
import {
  factsWantedBy,
  followsChains,
  mayRead,
  type Policy,
  readsContent,
  readsImports,
  withRules,
} from "../evaluate/policy.ts";
import { redirectsImports } from "../tree/change.ts";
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

  const importers = await redirectedFiles(write, policy);
  if (importers.length > 0) {
    // In a file that is not written, only what its imports name can change.
    const rules = policy.rules.map((rule) =>
      readsImports(rule) ? rule : { ...rule, covers: (path: string) => written.includes(path) && rule.covers(path) },
    );
    return { policy: { ...policy, rules }, paths: [...new Set([...written, ...importers])] };
  }
  const keepsImports = await hasSameImports(write, written, policy);
  return { policy: withRules(policy, (rule) => !(keepsImports && readsImports(rule))), paths: written };
}

/** The files whose imports may name something else, as a file has come or gone or the configuration has changed. */
async function redirectedFiles({ changes, before, after }: Write, policy: Policy): Promise<readonly string[]> {
  const rules = policy.rules.filter(readsImports);
  const isRead = (language: Language): boolean =>
    rules.some((rule) => followsChains(rule) || rule.evaluator.languages?.includes(language));
  const languages: Language[] = [];
  for (const language of policy.languages.filter(isRead))
    if (await redirectsImports(changes, language, before, after)) languages.push(language);
  if (languages.length === 0) return [];
  return (await after.files()).filter(
    (path) => languages.some((language) => isWrittenIn(language, path)) && policy.governs(path),
  );
}

/** Most edits leave the imports alone, and so need no graph. */
async function hasSameImports({ before, after }: Write, paths: readonly string[], policy: Policy): Promise<boolean> {
  for (const path of paths) {
    const wanted = factsWantedBy(
      policy,
      policy.rules.filter((rule) => mayRead(policy, rule, path)),
    );
    const [old, now] = [await before.facts([path], wanted), await after.facts([path], wanted)];
    const imports = importsIn(now.get(path));
    if (imports === undefined || imports !== importsIn(old.get(path))) return false;
  }
  return true;
}

/** Without their places. Undefined if those matter too, as they do to a suppression. */
function importsIn(facts: Facts | undefined): string | undefined {
  if (facts?.status !== "read" || facts.suppressions.length > 0) return undefined;
  return JSON.stringify([facts.directives, facts.imports.map((fact) => ({ ...fact, span: null }))]);
}
