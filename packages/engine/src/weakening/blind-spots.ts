import { RULESET_PATH, type Ruleset } from "@lehre/schema";
import { reversed } from "../compare/renames.ts";
import type { Past } from "../compare/snapshot.ts";
import { isBlocking, mayRead, policyOf, readsImports, withRules } from "../evaluate/policy.ts";
import { missingRoots, unwrittenImports } from "../sweep/blind-spots.ts";
import type { Tree } from "../tree/tree.ts";
import type { Weakening } from "./weakening.ts";

/** What blocking rules cannot see now, and could or did not have to before. Today's rules judge both sides. */
export async function newBlindSpots(ruleset: Ruleset, past: Past, tree: Tree): Promise<Weakening[]> {
  const policy = withRules(policyOf(ruleset, tree.languages), (rule) => isBlocking(rule) && readsImports(rule));
  const rootsIn = async (each: Tree): Promise<Map<string, string>> => {
    const read = (await each.files()).filter((path) => policy.rules.some((rule) => mayRead(policy, rule, path)));
    return missingRoots(policy, each, read);
  };
  const oldNames = reversed(past.renames);
  const roots = await rootsIn(tree);
  const oldRoots = roots.size > 0 ? await rootsIn(past.tree) : new Map();
  const weakenings = [...roots]
    .filter(([root]) => !oldRoots.has(root) && !oldRoots.has(oldNames.get(`${root}/`)?.slice(0, -1)))
    .map(
      ([, what]): Weakening => ({ path: RULESET_PATH, line: null, detail: `the rules have a new blind spot: ${what}` }),
    );

  const unwritten = await unwrittenImports(policy, tree, await tree.files());
  const known = unwritten.size > 0 ? await unwrittenImports(policy, past.tree, await past.tree.files()) : unwritten;
  for (const way of [...unwritten].filter((each) => !known.has(each)))
    weakenings.push({ path: RULESET_PATH, line: null, detail: `the rules have a new blind spot: ${way}` });
  return weakenings;
}
