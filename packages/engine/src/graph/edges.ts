import {
  type Hop,
  type ImportFact,
  type ImportTarget,
  labelOf,
  moduleReached,
  type ResolvedImport,
  type ResolvedModule,
} from "@lehre/schema";

/** One module that one statement imports. */
export interface Edge {
  readonly from: string;
  readonly to: ResolvedModule;
  readonly fact: ImportFact;
  readonly target: ImportTarget;
}

/** The part of the import graph that one rule sees. */
export interface RuleGraph {
  /** The files that the rule covers. */
  readonly sources: readonly string[];
  /** Those, and then the files that it follows from them. */
  readonly files: readonly string[];
  /** Those at which a chain ends, by their directives. */
  readonly stops: ReadonlySet<string>;
  /** Empty for any other file, and for one that cannot be read. */
  readonly importsOf: (path: string) => readonly ResolvedImport[];
  readonly edgesOf: (path: string) => readonly Edge[];
}

export function edgesIn(from: string, imports: readonly ResolvedImport[]): readonly Edge[] {
  return imports.flatMap(({ fact, targets }) =>
    targets.map((target) => ({ from, to: moduleReached(target), fact, target })),
  );
}

export function fileReached({ to }: Edge): string | undefined {
  return to.found === "file" ? to.paths[0] : undefined;
}

/** The files of `start`, and all that they reach. */
export function reachedFrom(
  graph: RuleGraph,
  start: Iterable<string>,
  follows: (edge: Edge) => boolean = () => true,
): Set<string> {
  const reached = new Set(start);
  for (const path of reached)
    for (const edge of graph.edgesOf(path)) if (follows(edge)) reached.add(fileReached(edge) ?? path);
  return reached;
}

export function nameOf(module: ResolvedModule): string {
  return (module.found === "file" && module.paths[0]) || labelOf(module);
}

export function hopOf({ from, fact, to }: Edge): Hop {
  return { path: from, line: fact.span.line, imports: nameOf(to) };
}

/** Gives a file's imports without those that a rule does not count. */
export type EdgeFilter = (path: string, imports: readonly ResolvedImport[]) => readonly ResolvedImport[];
