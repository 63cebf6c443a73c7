import { isScriptPath, isSourcePath } from "@lehre/schema";
import type { Evaluator } from "../checks/kind.ts";
import { type Edge, fileReached } from "../graph/edges.ts";
import { type LoadedGraph, loadGraph } from "../graph/load.ts";
import type { ActiveRule, Policy } from "../policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree.ts";
import type { Transition } from "./change.ts";
import { newImports } from "./new-imports.ts";

type GraphEvaluator = Extract<Evaluator, { needs: "graph" }>;

/**
 * Narrows the graph rules to the files in which an edit can add a finding. All others have the same findings before
 * and after it, so the verdict is that of the whole graph. Where that is in doubt, a rule stays whole.
 */
export async function nearTheEdit(policy: Policy, transition: Transition): Promise<Policy> {
  const { before, after, changed, createdOrDeleted } = transition;
  // A changed tsconfig can redirect an import anywhere.
  if (![...changed, ...createdOrDeleted].every(isSourcePath)) return policy;
  if ([...(await before.facts([...changed, ...createdOrDeleted])).values()].some(({ status }) => status !== "read"))
    return policy;
  const files = await after.files();
  const redirected = createdOrDeleted.length > 0 ? await redirectedAnywhere(policy, transition) : [];
  if (!redirected) return policy;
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

  const rules: ActiveRule[] = [];
  for (const rule of policy.rules) {
    const { evaluator } = rule;
    const narrow = evaluator.needs === "graph" && (evaluator.cyclesFiles ? onCycles : onChains);
    const narrowed = narrow ? await narrow({ rule, evaluator, policy, edited, matters }, transition) : rule;
    if (narrowed.starts?.length !== 0) rules.push(narrowed);
  }
  return { ...policy, rules };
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

interface Question {
  readonly rule: ActiveRule;
  readonly evaluator: GraphEvaluator;
  readonly policy: Policy;
  readonly edited: readonly string[];
  /** False for the edges that an edited file had before. */
  matters(edge: Edge): boolean;
}

/** A chain never passes through a covered file. So an edit matters to its own file, or to those that it is a hop for. */
async function onChains(question: Question, { after }: Transition): Promise<ActiveRule> {
  const { rule, evaluator, edited, matters } = question;
  if (!evaluator.endangeredBy) return rule;
  const follows = (edge: Edge): boolean => evaluator.follows(edge) && !rule.covers(fileReached(edge) ?? "");
  const reach = await soundReach(question, edited, (edge) => matters(edge) && follows(edge), after);
  if (!reach) return rule;

  const isEndangered = evaluator.endangeredBy(reach.files.flatMap(reach.edgesOf).filter(matters));
  const further = edited.every(rule.covers) ? [] : (await after.files()).filter(isSourcePath);
  // A new suppression counts even where nothing is in danger.
  const sources = [
    ...edited.filter((path) => suppresses(reach, path)),
    ...[...edited, ...further].filter(isEndangered),
  ];
  return covering({ ...rule, evaluator: { ...evaluator, follows } }, sources.filter(rule.covers));
}

function suppresses({ facts }: LoadedGraph, path: string): boolean {
  const own = facts.get(path);
  return own?.status === "read" && own.suppressions.length > 0;
}

/** A knot lies within the reach of each of its files. */
async function onCycles(question: Question, { before, after }: Transition): Promise<ActiveRule> {
  const { rule, edited, matters } = question;
  const starts = edited.filter(rule.covers);
  const follows = (edge: Edge): boolean => rule.covers(fileReached(edge) ?? "");
  const reach = await soundReach(question, starts, (edge) => matters(edge) && follows(edge), after);
  if (!reach) return rule;
  const leadsBack = (path: string): boolean =>
    suppresses(reach, path) || reach.edgesOf(path).some((edge) => starts.includes(fileReached(edge) ?? ""));
  if (!reach.files.some(leadsBack)) return covering(rule, []);
  // What the edit has cut off may be why a link was on a cycle already.
  const [then, now] = [
    await soundReach(question, [...(await before.facts(starts)).keys()], follows, before),
    await soundReach(question, starts, follows, after),
  ];
  return then && now ? covering(rule, [...then.files, ...now.files]) : rule;
}

/** Undefined if something in reach cannot be read. Whether the rule got there before, only the whole graph tells. */
async function soundReach(
  { rule, evaluator, policy }: Question,
  starts: readonly string[],
  follows: (edge: Edge) => boolean,
  tree: Tree,
): Promise<LoadedGraph | undefined> {
  const graph = await loadGraph({ covers: rule.covers, starts, edges: evaluator.edges, follows }, policy, tree);
  const resolver = await resolverOf(tree, policy);
  const isSound = (path: string): boolean =>
    graph.facts.get(path)?.status === "read" && !(isScriptPath(path) && resolver.faultsFor(path).size > 0);
  return graph.files.every(isSound) ? graph : undefined;
}

function covering(rule: ActiveRule, files: readonly string[]): ActiveRule {
  const covered = new Set(files);
  return { ...rule, covers: (path) => covered.has(path), starts: [...covered].sort() };
}
