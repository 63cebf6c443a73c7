import { type ImportFact, isScriptPath, isSourcePath } from "@lehre/schema";
import { keyOf } from "../compare.ts";
import { type Edge, fileReached } from "../graph/edges.ts";
import { loadGraph } from "../graph/load.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Transition } from "./change.ts";
import { unchangedImports } from "./new-imports.ts";
import { covering, type Narrowed, type Question } from "./question.ts";

/** A chain never passes through a covered file. So an edit matters to its own file, or to those that it is a hop for. */
export async function onChains(question: Question, transition: Transition): Promise<Narrowed> {
  const { rule, evaluator, policy, edited, matters } = question;
  const { after } = transition;
  if (!evaluator.endangeredBy) return { rule };
  const follows = (edge: Edge): boolean => evaluator.follows(edge) && !rule.covers(fileReached(edge) ?? "");
  const walk = { covers: rule.covers, starts: edited, edges: evaluator.edges };
  const reach = await loadGraph({ ...walk, follows: (edge) => matters(edge) && follows(edge) }, policy, after);
  const resolver = await resolverOf(after, policy);
  const isSound = (path: string): boolean =>
    reach.facts.get(path)?.status === "read" && !(isScriptPath(path) && resolver.faultsFor(path).size > 0);
  // Whether the rule got to what cannot be read before, only the whole graph tells.
  if (!reach.files.every(isSound)) return { rule };

  const suppresses = (path: string): boolean => {
    const facts = reach.facts.get(path);
    return facts?.status === "read" && facts.suppressions.length > 0;
  };
  const isEndangered = evaluator.endangeredBy(reach.files.flatMap(reach.edgesOf).filter(matters));
  const isHop = !edited.every(rule.covers);
  const further = isHop ? (await after.files()).filter(isSourcePath) : [];
  // A new suppression counts even where nothing is in danger.
  const sources = [...edited.filter(suppresses), ...[...edited, ...further].filter(isEndangered)].filter(rule.covers);
  const skips = sources.length > 0 && !isHop ? await cancellingOut(question, transition) : undefined;
  return { rule: { ...covering({ ...rule, evaluator: { ...evaluator, follows } }, sources), skips } };
}

/** An import that an edit leaves alone has the same chains on both sides. Only a baseline's counts need those. */
async function cancellingOut(
  { rule, edited, baseline }: Question,
  { before, after, createdOrDeleted }: Transition,
): Promise<ReadonlySet<ImportFact> | undefined> {
  const [only] = edited;
  if (only === undefined || edited.length > 1 || createdOrDeleted.length > 0) return undefined;
  const lead = keyOf(rule.id, only, "");
  if ([...(await baseline()).keys()].some((key) => key.startsWith(lead))) return undefined;
  return unchangedImports((await before.facts(edited)).get(only), (await after.facts(edited)).get(only));
}
