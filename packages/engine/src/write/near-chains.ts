import { isScriptPath, isSourcePath, type Matcher } from "@lehre/schema";
import { keyOf } from "../compare/tally.ts";
import type { ActiveRule } from "../evaluate/policy.ts";
import { type Edge, fileReached } from "../graph/edges.ts";
import { FileGraph } from "../graph/file-graph.ts";
import { loadGraph } from "../graph/load.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree/tree.ts";
import type { Transition } from "./change.ts";
import { unchangedImports } from "./new-imports.ts";
import { covering, type Narrowed, type Question } from "./question.ts";

/** A chain never passes through a covered file. So an edit matters to its own file, or to those that it is a hop for. */
export async function onChains(question: Question, transition: Transition): Promise<Narrowed> {
  const { rule, evaluator, edited, isUnimported } = question;
  const { after } = transition;
  if (isUnimported && !edited.some(rule.covers)) return { rule: covering(rule, []) };
  const follows = (edge: Edge): boolean => evaluator.follows(edge) && !rule.covers(fileReached(edge) ?? "");
  const isEndangered = await endangered(question, follows, after);
  if (!isEndangered) return { rule };

  // A new suppression counts even where nothing is in danger.
  const suppressing = [...(await after.facts(edited))].flatMap(([path, facts]) =>
    facts.status === "read" && facts.suppressions.length > 0 ? path : [],
  );
  const isHop = !edited.every(rule.covers);
  const further = isHop ? (await after.files()).filter(isSourcePath) : [];
  const sources = [...suppressing, ...[...edited, ...further].filter(isEndangered)].filter(rule.covers);
  const skips = sources.length > 0 && !isHop ? await cancellingOut(question, transition) : undefined;
  return { rule: { ...covering({ ...rule, evaluator: { ...evaluator, follows } }, sources), skips } };
}

/**
 * The covered files that may not reach what the edit leads to. Undefined if something on the way cannot be read:
 * whether the rule got there before, only the whole graph tells.
 */
async function endangered(
  { rule, evaluator, policy, edited, matters }: Question,
  follows: (edge: Edge) => boolean,
  tree: Tree,
): Promise<Matcher | undefined> {
  const { endangeredBy, endangeredByModules, edges } = evaluator;
  const resolver = await resolverOf(tree, policy);
  const walk = { covers: rule.covers, starts: edited, edges };
  const reach = await loadGraph(
    { ...walk, follows: (edge) => !endangeredByModules && matters(edge) && follows(edge) },
    policy,
    tree,
  );
  const isSound = (path: string): boolean =>
    reach.facts.get(path)?.status === "read" && !(isScriptPath(path) && resolver.faultsFor(path).size > 0);
  if (!reach.files.every(isSound)) return undefined;
  const fresh = reach.files.flatMap(reach.edgesOf).filter(matters);
  if (!endangeredByModules) return endangeredBy?.(fresh);

  const isHop = (path: string): boolean =>
    !rule.covers(path) && isSourcePath(path) && policy.governs(path) && !edited.includes(path);
  const beyond = new FileGraph(tree, resolver, edges, isHop);
  const firstHops = fresh.filter(follows).flatMap((edge) => fileReached(edge) ?? []);
  if (!(await beyond.reach(firstHops.filter(isHop)))) return undefined;
  return endangeredByModules([...fresh.map(({ to }) => to), ...beyond.modules()]);
}

/** An import that an edit leaves alone has the same chains on both sides. Only a baseline's counts need those. */
async function cancellingOut(
  { rule, edited, baseline }: Question,
  { before, after, createdOrDeleted }: Transition,
): Promise<ActiveRule["skips"]> {
  const [only] = edited;
  if (only === undefined || edited.length > 1 || createdOrDeleted.length > 0) return undefined;
  const lead = keyOf(rule.id, only, "");
  if ([...(await baseline()).keys()].some((key) => key.startsWith(lead))) return undefined;
  const isUnchanged = unchangedImports((await before.facts(edited)).get(only), (await after.facts(edited)).get(only));
  return isUnchanged && ((path, fact) => path === only && isUnchanged(fact));
}
