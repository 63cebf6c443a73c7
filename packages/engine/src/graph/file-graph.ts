import { type EdgeOptions, type Facts, isScriptPath, type Matcher, outlineOf, type SourceFacts } from "@lehre/schema";
import type { Resolver } from "../resolve/modules.ts";
import type { Tree } from "../tree.ts";
import { countedImports, type Edge, edgesIn, fileReached } from "./edges.ts";

/** Which of some files import which others. Unlike `loadGraph`, it makes no edge of Python's until one is asked for. */
export class FileGraph {
  /** For each file reached so far, the others that it imports: each once, in order. */
  readonly targets: Map<string, readonly string[]> = new Map();
  private readonly facts = new Map<string, SourceFacts>();
  private readonly edges = new Map<string, readonly Edge[]>();
  private readonly tree: Tree;
  private readonly resolver: Resolver;
  private readonly options: EdgeOptions;
  private readonly covers: Matcher;

  constructor(tree: Tree, resolver: Resolver, options: EdgeOptions, covers: Matcher) {
    this.tree = tree;
    this.resolver = resolver;
    this.options = options;
    this.covers = covers;
  }

  /**
   * Adds the files and all that they lead to. False if one of them cannot be read.
   * `alike` is a graph in which each file that has the same facts leads to the same files.
   */
  async reach(starts: readonly string[], alike?: FileGraph): Promise<boolean> {
    for (let level = starts.filter((path) => !this.targets.has(path)); level.length > 0; ) {
      const found = await this.tree.facts(level);
      const next = new Set<string>();
      for (const path of level) {
        const facts = found.get(path);
        if (facts?.status !== "read") return false;
        this.facts.set(path, facts);
        const known = alike?.facts.get(path) === facts ? alike.targets.get(path) : undefined;
        if (!known && isScriptPath(path) && !(await this.resolveScript(path, facts))) return false;
        const targets = known ?? this.targetsOf(path, facts);
        this.targets.set(path, targets);
        for (const target of targets) next.add(target);
      }
      level = [...next].filter((path) => !this.targets.has(path));
    }
    return true;
  }

  /** Of a file that has been reached. */
  edgesOf(path: string): readonly Edge[] {
    const edges = this.edges.get(path);
    const imports = edges ? [] : (this.facts.get(path)?.imports ?? []);
    return edges ?? edgesIn(path, countedImports(this.options, path, this.resolver.python.resolve(path, imports)));
  }

  hasSuppressions(): boolean {
    return [...this.facts.values()].some(({ suppressions }) => suppressions.length > 0);
  }

  private async resolveScript(path: string, facts: Facts): Promise<boolean> {
    const imports = (await this.resolver.importsOf(new Map([[path, facts]]))).get(path) ?? [];
    this.edges.set(path, edgesIn(path, countedImports(this.options, path, imports)));
    return this.resolver.faultsFor(path).size === 0;
  }

  private targetsOf(path: string, facts: SourceFacts): string[] {
    const { ignore, typeOnly } = this.options;
    const outline = ignore.length === 0 && !this.edges.has(path) ? outlineOf(facts) : null;
    const files =
      outline === null
        ? this.edgesOf(path).flatMap((edge) => fileReached(edge) ?? [])
        : this.resolver.python.filesNamedIn(path, outline, typeOnly === "check");
    return [...new Set(files)].filter((file) => file !== path && this.covers(file));
  }
}
