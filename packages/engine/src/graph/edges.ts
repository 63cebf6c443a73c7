import {
  compilePattern,
  type EdgeOptions,
  type Hop,
  type ImportFact,
  type ImportTarget,
  isScriptPath,
  moduleMatcher,
  moduleReached,
  pathMatcher,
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
  /** Empty for any other file, and for one that cannot be read. */
  readonly importsOf: (path: string) => readonly ResolvedImport[];
  readonly edgesOf: (path: string) => readonly Edge[];
}

// Rules that count the same imports share their edges.
const knownEdges = new WeakMap<readonly ResolvedImport[], readonly Edge[]>();

export function edgesIn(from: string, imports: readonly ResolvedImport[]): readonly Edge[] {
  const known = knownEdges.get(imports);
  if (known) return known;
  const edges: Edge[] = [];
  for (const { fact, targets } of imports)
    for (const target of targets) edges.push({ from, to: moduleReached(target), fact, target });
  knownEdges.set(imports, edges);
  return edges;
}

export function fileReached({ to }: Edge): string | undefined {
  return to.found === "file" ? to.paths[0] : undefined;
}

export function nameOf({ found, paths, id }: ResolvedModule): string {
  return (found === "file" && paths[0]) || id;
}

export function hopOf({ from, fact, to }: Edge): Hop {
  return { path: from, line: fact.span.line, imports: nameOf(to) };
}

/** A test for the edges that one entry of `ignore` takes away. */
export function ignoring({
  from,
  to,
}: EdgeOptions["ignore"][number]): (path: string, module: ResolvedModule) => boolean {
  const [isImporter, isFile, isModule, isPackage] = [
    pathMatcher([from]),
    pathMatcher([to]),
    moduleMatcher([to]),
    compilePattern(to),
  ];
  return (path, { paths, names }) =>
    isImporter(path) && (paths.some(isFile) || names.some(isScriptPath(path) ? isPackage : isModule));
}

type Filter = (path: string, imports: readonly ResolvedImport[]) => readonly ResolvedImport[];
const filters = new WeakMap<EdgeOptions, Filter>();

/** A file's imports without those that a rule does not count. */
export function countedImports(
  options: EdgeOptions | undefined,
  path: string,
  imports: readonly ResolvedImport[],
): readonly ResolvedImport[] {
  if (!options || (options.typeOnly === "check" && options.ignore.length === 0)) return imports;
  const filter = filters.get(options) ?? filterFor(options);
  filters.set(options, filter);
  return filter(path, imports);
}

function filterFor({ typeOnly, ignore }: EdgeOptions): Filter {
  const tests = ignore.map(ignoring);
  return (path, imports) =>
    imports
      .filter(({ fact }) => typeOnly === "check" || !fact.typeOnly)
      .map(({ fact, targets }) => ({
        fact,
        targets: targets.filter((target) => !tests.some((ignores) => ignores(path, moduleReached(target)))),
      }));
}
