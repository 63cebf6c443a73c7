// What a rule was plainly meant to see, and does not. No verdict changes, but nobody may take it for checked.
import { folderOf, isWrittenIn } from "@lehre/schema";
import { type Policy, readsImports } from "../evaluate/policy.ts";
import { resolverOf } from "../graph/resolve.ts";
import { IMPORTS, type Tree } from "../tree/tree.ts";

/** Folders that these files import from although they are no roots, each with a sentence that says so. */
export async function missingRoots(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const remedy = policy.ruleset.version === 1 ? "under version 2, add" : "add";
  for (const language of tree.languages.filter(({ hasRoots }) => hasRoots)) {
    const own = paths.filter((path) => isWrittenIn(language, path));
    if (own.length === 0) continue;
    const resolver = await resolverOf(tree, policy, language);
    for (const [path, facts] of await tree.facts(own, IMPORTS)) {
      for (const { names, span } of facts.status === "read" ? facts.imports : []) {
        for (const name of names) {
          const root = resolver.missingRoot(path, name);
          if (root === undefined || found.has(root)) continue;
          const example = `${path}:${span.line} imports ${name.module}, which lehre takes for a library`;
          found.set(root, `${example}; if it is the one in ${root}, ${remedy} ${JSON.stringify(root)} to roots`);
        }
      }
    }
  }
  return found;
}

/** A sentence for each way in which files under a rule on imports can import without a statement. */
export async function unwrittenImports(policy: Policy, tree: Tree, paths: readonly string[]): Promise<Set<string>> {
  const rules = policy.rules.filter(readsImports);
  const covered = paths.filter((path) => rules.some(({ covers }) => covers(path)));
  const found = new Set<string>();
  for (const language of tree.languages) {
    const oneForEachFolder = new Map(
      covered.filter((path) => isWrittenIn(language, path)).map((path) => [folderOf(path), path]),
    );
    for (const path of oneForEachFolder.values())
      for (const way of await (await resolverOf(tree, policy, language)).blindSpotsOf(path)) found.add(way);
  }
  return found;
}
