// What a rule was plainly meant to see, and does not. No verdict changes, but nobody may take it for checked.
import { type Facts, isPythonPath } from "@lehre/schema";
import type { ActiveRule, Policy } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree/tree.ts";

const COMPONENT = /\.(?:vue|svelte|astro)$/;

/** Folders that Python imports from although they are no roots, each with a sentence that says so. */
export async function missingRoots(
  policy: Policy,
  tree: Tree,
  files: Iterable<readonly [string, Facts]>,
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const resolver = await resolverOf(tree, policy);
  const remedy = policy.ruleset.version === 1 ? "under version 2, add" : "add";
  for (const [path, facts] of files) {
    for (const { names, span } of isPythonPath(path) && facts.status === "read" ? facts.imports : []) {
      for (const name of names) {
        const root = resolver.python.missingRootFor(path, name);
        if (root === undefined || found.has(root)) continue;
        const example = `${path}:${span.line} imports ${name.module}, which lehre takes for a library`;
        found.set(root, `${example}; if it is the one in ${root}, ${remedy} ${JSON.stringify(root)} to roots`);
      }
    }
  }
  return found;
}

export function componentsUnder({ evaluator, names }: ActiveRule, paths: readonly string[]): string[] {
  return evaluator.reads?.("any.ts") ? paths.filter((path) => COMPONENT.test(path) && names(path)) : [];
}

/** For each rule on scripts whose patterns take in single-file components, a sentence that says so. */
export function unreadComponents(rules: readonly ActiveRule[], paths: readonly string[]): Map<string, string> {
  return new Map(
    rules.flatMap((rule) => {
      const { id } = rule;
      const [first, ...more] = componentsUnder(rule, paths);
      const unread = more.length > 0 ? `${first} and ${more.length} more` : first;
      return first
        ? [[id, `does not see the imports of ${unread}, as lehre reads no such file; list them under except`]]
        : [];
    }),
  );
}
