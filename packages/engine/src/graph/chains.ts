import type { Hop, Span } from "@lehre/schema";
import { type Edge, fileReached, hopOf, type RuleGraph } from "./edges.ts";

interface ChainHit {
  readonly path: string;
  readonly span: Span;
  readonly subjects: readonly string[];
  readonly chain: readonly Hop[];
  readonly last: Edge;
}

/** The edges walked so far, last first. */
export interface Trail {
  readonly edge: Edge;
  readonly before: Trail | undefined;
}

export function hopsOf(trail: Trail): Hop[] {
  const hops: Hop[] = [];
  for (let step: Trail | undefined = trail; step; step = step.before) hops.push(hopOf(step.edge));
  return hops.reverse();
}

/**
 * For each import statement of `sources`, the shortest chain to each forbidden thing that it reaches. A chain
 * never passes through a file that the rule covers: that file answers for its own imports.
 */
export function chainsFrom(
  graph: RuleGraph,
  sources: readonly string[],
  forbiddenAt: (edge: Edge) => string[],
  follows: (edge: Edge) => boolean,
): ChainHit[] {
  const tainted = taintedFiles(graph, forbiddenAt, follows);
  const entered = (edge: Edge): string | undefined => {
    const file = fileReached(edge);
    return file !== undefined && tainted.has(file) && follows(edge) ? file : undefined;
  };

  const hits: ChainHit[] = [];
  for (const path of sources) {
    const starts = new Map<Span, Trail[]>();
    for (const edge of graph.edgesOf(path)) {
      if (entered(edge) === undefined && forbiddenAt(edge).length === 0) continue;
      const trails = starts.get(edge.fact.span) ?? [];
      trails.push({ edge, before: undefined });
      starts.set(edge.fact.span, trails);
    }
    for (const [span, queue] of starts) {
      const [visited, found] = [new Set<string>(), new Set<string>()];
      for (const trail of queue) {
        const subjects = forbiddenAt(trail.edge);
        for (const subject of subjects.filter((each) => !found.has(each))) {
          found.add(subject);
          hits.push({ path, span, subjects: [subject], chain: hopsOf(trail), last: trail.edge });
        }
        const file = subjects.length === 0 ? entered(trail.edge) : undefined;
        if (file === undefined || visited.has(file)) continue;
        visited.add(file);
        for (const edge of graph.edgesOf(file)) queue.push({ edge, before: trail });
      }
    }
  }
  return hits;
}

/** The files in between from which something forbidden can be reached. In a tree that keeps the rule, few are. */
function taintedFiles(
  graph: RuleGraph,
  forbiddenAt: (edge: Edge) => string[],
  follows: (edge: Edge) => boolean,
): Set<string> {
  const tainted = new Set<string>();
  const importers = new Map<string, string[]>();
  for (const path of graph.files.slice(graph.sources.length)) {
    for (const edge of graph.edgesOf(path)) {
      const file = fileReached(edge);
      if (forbiddenAt(edge).length > 0) tainted.add(path);
      else if (file !== undefined && follows(edge)) importers.get(file)?.push(path) ?? importers.set(file, [path]);
    }
  }
  for (const path of tainted) for (const importer of importers.get(path) ?? []) tainted.add(importer);
  return tainted;
}
