import { isSourcePath } from "@lehre/schema";
import type { Tally } from "../compare/tally.ts";
import type { Found } from "../evaluate/findings.ts";
import type { ActiveRule, Policy } from "../evaluate/policy.ts";
import type { Edge } from "../graph/edges.ts";
import type { Transition } from "./change.ts";
import { onChains } from "./near-chains.ts";
import { onCycles } from "./near-cycles.ts";
import { newImports } from "./new-imports.ts";

/**
 * Narrows the graph rules to the files in which an edit can add a finding. All others have the same findings before
 * and after it, so the verdict is that of the whole graph. Where that is in doubt, a rule stays whole.
 * `found` are new findings that came to light on the way, and that the narrowed rules do not give.
 */
export async function nearTheEdit(
  policy: Policy,
  transition: Transition,
  baseline: () => Promise<Tally>,
): Promise<{ policy: Policy; found?: readonly Found[] }> {
  const { before, after, changed, createdOrDeleted } = transition;
  // A changed tsconfig can redirect an import anywhere.
  if (![...changed, ...createdOrDeleted].every(isSourcePath)) return { policy };
  // Listed first: only the listing tells a file that is not checked out from one that does not exist.
  const files = await after.files();
  if ([...(await before.facts([...changed, ...createdOrDeleted])).values()].some(({ status }) => status !== "read"))
    return { policy };
  const redirected = createdOrDeleted.length > 0 ? await redirectedAnywhere(policy, transition) : [];
  if (!redirected) return { policy };
  const written = changed.filter((path) => policy.governs(path) && files.includes(path));
  const edited = [...new Set([...written, ...redirected])].sort();
  // With several files, a new edge of one can lead on through an old edge of another.
  const [only = ""] = edited;
  const added =
    edited.length === 1 &&
    createdOrDeleted.length === 0 &&
    newImports((await before.facts(edited)).get(only), (await after.facts(edited)).get(only));
  const newLines = new Set(added ? added.map(({ span }) => span.line) : []);
  const matters = ({ from, fact }: Edge): boolean => !added || from !== only || newLines.has(fact.span.line);
  // Whatever imports a new file is among the edited.
  const isUnimported = edited.length === 1 && createdOrDeleted.includes(only);

  const rules: ActiveRule[] = [];
  const found: (readonly Found[])[] = [];
  for (const rule of policy.rules) {
    const { evaluator } = rule;
    const narrow = evaluator.needs === "graph" && (evaluator.cyclesFiles ? onCycles : onChains);
    const narrowed = narrow
      ? await narrow({ rule, evaluator, policy, edited, isUnimported, matters, baseline }, transition)
      : { rule };
    if (narrowed.rule.starts?.length !== 0) rules.push(narrowed.rule);
    found.push(narrowed.found ?? []);
  }
  return { policy: { ...policy, rules }, found: found.flat() };
}

// In a tree with more files than this, rules on a small part of it are quicker judged whole than all of it is read.
const QUICK_TO_READ = 2000;

async function redirectedAnywhere(policy: Policy, transition: Transition): Promise<readonly string[] | undefined> {
  const sources = (await transition.after.files()).filter((path) => isSourcePath(path) && policy.governs(path));
  const isCovered = (path: string): boolean =>
    policy.rules.some(({ evaluator, covers }) => evaluator.needs === "graph" && covers(path));
  if (sources.length > QUICK_TO_READ && 4 * sources.filter(isCovered).length < sources.length) return undefined;
  return (await import("./redirected.ts")).redirectedAmong(sources, policy, transition);
}
