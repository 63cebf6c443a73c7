import {
  type EdgeOptions,
  type Facts,
  type ImportFact,
  isSourcePath,
  type Matcher,
  type ResolvedImport,
} from "@lehre/schema";
import type { Policy } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import type { Tree } from "../tree/tree.ts";
import { countedImports, type Edge, edgesIn, fileReached, type RuleGraph } from "./edges.ts";

interface Walk {
  readonly covers: Matcher;
  /** All that `covers` matches, where that is known without trying every file. */
  readonly starts?: readonly string[];
  readonly skips?: (path: string, fact: ImportFact) => boolean;
  readonly edges?: EdgeOptions;
  follows(edge: Edge): boolean;
}

export interface LoadedGraph extends RuleGraph {
  readonly facts: ReadonlyMap<string, Facts>;
}

/** Reads the files that a walk covers and those that it follows from them, and no others. */
export async function loadGraph(walk: Walk, policy: Policy, tree: Tree): Promise<LoadedGraph> {
  const { covers, skips, edges, follows } = walk;
  const sources = walk.starts ?? (await tree.files()).filter(covers);
  const resolver = await resolverOf(tree, policy);
  const seen = new Set(sources);
  const facts = new Map<string, Facts>();
  const nodes = new Map<string, { imports: readonly ResolvedImport[]; edges: readonly Edge[] }>();
  for (let level = sources; level.length > 0; ) {
    const next: string[] = [];
    const found = await tree.facts(level);
    for (const [path, all] of await resolver.importsOf(found)) {
      const imports = countedImports(edges, path, skips ? all.filter(({ fact }) => !skips(path, fact)) : all);
      const node = { imports, edges: edgesIn(path, imports) };
      nodes.set(path, node);
      for (const edge of node.edges) {
        const file = fileReached(edge);
        if (file === undefined || seen.has(file) || !follows(edge) || !isSourcePath(file) || !policy.governs(file))
          continue;
        seen.add(file);
        next.push(file);
      }
    }
    for (const [path, each] of found) facts.set(path, each);
    level = next;
  }
  return {
    sources,
    files: [...seen],
    facts,
    importsOf: (path) => nodes.get(path)?.imports ?? [],
    edgesOf: (path) => nodes.get(path)?.edges ?? [],
  };
}
