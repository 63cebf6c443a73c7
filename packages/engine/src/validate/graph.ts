import { type Check, type Fault, type FieldPath, pathMatcher, type ResolvedModule } from "@lehre/schema";
import { scriptMatcher } from "../checks/js-import.ts";
import type { Policy } from "../evaluate/policy.ts";
import { ignoring } from "../graph/edges.ts";
import { loadGraph } from "../graph/load.ts";
import type { Tree } from "../tree/tree.ts";
import { pathWarnings } from "./paths.ts";

/** What is wrong with the rules on imports, apart from patterns for their own files. */
export async function graphWarnings(policy: Policy, tree: Tree): Promise<Fault[]> {
  const { rules, units, mode } = policy.ruleset;
  const files = await tree.files();
  const faults: Fault[] = [];
  for (const [index, { check }] of rules.entries()) {
    const at = (...rest: FieldPath): FieldPath => ["rules", index, "check", ...rest];
    const rule = policy.rules[index];
    if (check.kind === "unit-boundaries" && units.length === 0 && mode === "brownfield")
      faults.push({ path: at("kind"), message: "cannot fire: the ruleset has no units" });
    faults.push(...shadowedLists(check, files).map(({ path, message }) => ({ path: at(...path), message })));
    if (!rule || !("ignore" in check) || (check.ignore.length === 0 && check.kind !== "js-import")) continue;

    const { evaluator, covers } = rule;
    const graph = await loadGraph(
      { covers, follows: evaluator.needs === "graph" ? evaluator.follows : () => false },
      policy,
      tree,
    );
    const edges = graph.files.flatMap(graph.edgesOf);
    for (const [position, entry] of check.ignore.entries()) {
      const ignores = ignoring(entry);
      const message = `is unused: the rule sees no import from ${entry.from} to ${entry.to}`;
      if (!edges.some(({ from, to }) => ignores(from, to))) faults.push({ path: at("ignore", position), message });
    }
    if (check.kind !== "js-import") continue;
    const reached: ResolvedModule[] = edges.map(({ to }) => to);
    for (const [position, pattern] of check.forbid.entries()) {
      // A package that is not imported is what the rule wants. Only a pattern for files must match one.
      const isForFiles = files.some((path) => path.startsWith(`${pattern.split("/")[0]}/`));
      const warnings = pathWarnings(
        { pattern, field: at("forbid", position), mustMatch: mode === "brownfield" },
        files,
      );
      if (isForFiles && !reached.some(scriptMatcher([pattern]))) faults.push(...warnings);
    }
  }
  return faults;
}

/** The first list that matches a file has it, so a later one can end up with none. */
function shadowedLists(check: Check, files: readonly string[]): Fault[] {
  const [key, lists] = "layers" in check ? ["layers", check.layers] : ["groups", "groups" in check ? check.groups : []];
  return lists.flatMap((patterns, index) => {
    const own = files.filter(pathMatcher(patterns));
    const isShadowed = own.length > 0 && own.every(pathMatcher(lists.slice(0, index).flat()));
    return isShadowed
      ? [{ path: [key, index], message: `has no file: an earlier list matches them all, such as ${own[0]}` }]
      : [];
  });
}
