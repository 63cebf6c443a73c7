import { hitOn } from "../checks/no-cycles.ts";
import { type Found, findingOf } from "../evaluate/findings.ts";
import { componentsOf } from "../graph/components.ts";
import { type Edge, fileReached } from "../graph/edges.ts";
import { FileGraph } from "../graph/file-graph.ts";
import type { Knot, Link } from "../graph/knots.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree/tree.ts";
import type { Transition } from "./change.ts";
import { covering, type Narrowed, type Question } from "./question.ts";

/** A knot lies within the reach of each of its files. */
export async function onCycles(question: Question, transition: Transition): Promise<Narrowed> {
  const { rule, evaluator, policy, edited, isUnimported, matters } = question;
  const { before, after, createdOrDeleted } = transition;
  const { covers } = rule;
  const graphOf = async (tree: Tree, inside = covers): Promise<FileGraph> =>
    new FileGraph(tree, await resolverOf(tree, policy), evaluator.edges, inside);

  const starts = edited.filter(covers);
  const [own, now] = [await graphOf(after, () => false), await graphOf(after)];
  if (!(await own.reach(starts))) return { rule };
  const newTargets = starts.flatMap((path) =>
    own
      .edgesOf(path)
      .filter(matters)
      .flatMap((edge) => fileReached(edge) ?? []),
  );
  if (!(await now.reach(isUnimported ? [] : newTargets.filter(covers)))) return { rule };
  const leadsBack = starts.some((path) => now.targets.has(path));
  if (!leadsBack && !own.hasSuppressions() && !now.hasSuppressions()) return { rule: covering(rule, []) };

  // What the edit has cut off may be why a link was on a cycle already.
  const then = await graphOf(before);
  const oldStarts = [...(await before.facts(starts)).keys()];
  if (!(await now.reach(starts))) return { rule };
  const alike = createdOrDeleted.length === 0 ? now : undefined;
  if (!(await then.reach(oldStarts, alike))) return { rule };
  if (now.hasSuppressions() || then.hasSuppressions())
    return { rule: covering(rule, [...then.targets.keys(), ...now.targets.keys()]) };

  const present = await before.facts([...now.targets.keys()].filter((path) => !then.targets.has(path)));
  if (!(await then.reach([...present.keys()], alike))) return { rule };
  const found = newlyKnotted(then, now).map(
    (knot): Found => Object.assign(findingOf(rule, knot.link.from, hitOn(knot, evaluator.edges)), { knot }),
  );
  return { rule: covering(rule, []), found };
}

/** The links that lie on a cycle, and did not. */
function newlyKnotted(then: FileGraph, now: FileGraph): Knot[] {
  const [old, current] = [componentsOf(then.targets), componentsOf(now.targets)];
  const knots = new Map<number | undefined, Map<string, Link[]>>();
  const fresh: Knot[] = [];
  for (const [from, targets] of now.targets) {
    const component = current.get(from);
    const links = targets.filter((to) => current.get(to) === component).map((to) => new LazyLink(from, to, now));
    if (links.length === 0) continue;
    const members = knots.get(component) ?? new Map<string, Link[]>();
    knots.set(component, members.set(from, links));
    const [oldComponent, oldTargets] = [old.get(from), then.targets.get(from)];
    const kept = oldTargets === targets ? undefined : new Set(oldTargets);
    for (const link of links) {
      const existed = kept?.has(link.to) ?? true;
      if (!existed || old.get(link.to) !== oldComponent) fresh.push({ link, members });
    }
  }
  return fresh;
}

/** Of a knot's links, few are ever shown. */
class LazyLink implements Link {
  readonly from: string;
  readonly to: string;
  private readonly graph: FileGraph;

  constructor(from: string, to: string, graph: FileGraph) {
    this.from = from;
    this.to = to;
    this.graph = graph;
  }

  get edges(): Edge[] {
    return this.graph.edgesBetween(this.from, this.to);
  }
}
