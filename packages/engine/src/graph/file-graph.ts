import {
  type EdgeOptions,
  type Facts,
  isScriptPath,
  type Matcher,
  outlineOf,
  type ResolvedModule,
  type SourceFacts,
} from "@lehre/schema";
import type { Resolver } from "../resolve/modules.ts";
import { locationsIn } from "../resolve/python-outlines.ts";
import type { Tree } from "../tree/tree.ts";
import { countedImports, type Edge, edgesIn, fileReached } from "./edges.ts";

/** Which of some files import which others. Unlike `loadGraph`, it makes no edge of Python's until one is asked for. */
export class FileGraph {
  /** For each file reached so far, the others that it imports: each once, in order. */
  readonly targets: Map<string, readonly string[]> = new Map();
  private readonly facts = new Map<string, SourceFacts>();
  private readonly scriptEdges = new Map<string, readonly Edge[]>();
  private readonly grouped = new Map<string, Map<string | undefined, Edge[]>>();
  private readonly entered = new Map<string, string | null>();
  private readonly tree: Tree;
  private readonly resolver: Resolver;
  private readonly options: EdgeOptions;
  private readonly enters: Matcher;

  constructor(tree: Tree, resolver: Resolver, options: EdgeOptions, enters: Matcher) {
    this.tree = tree;
    this.resolver = resolver;
    this.options = options;
    this.enters = enters;
  }

  /**
   * Adds the files and all that they lead to. False if one of them cannot be read.
   * `alike` is a graph in which each file that has the same facts leads to the same files.
   */
  async reach(starts: readonly string[], alike?: FileGraph): Promise<boolean> {
    const seen = new Set(this.targets.keys());
    const isNew = (path: string): boolean => seen.size < seen.add(path).size;
    for (let level = starts.filter(isNew); level.length > 0; ) {
      const found = await this.tree.facts(level);
      const next: string[] = [];
      for (const path of level) {
        const facts = found.get(path);
        if (facts?.status !== "read") return false;
        this.facts.set(path, facts);
        const known = alike?.facts.get(path) === facts ? alike.targets.get(path) : undefined;
        if (!known && isScriptPath(path) && !(await this.resolveScript(path, facts))) return false;
        const targets = known ?? this.targetsOf(path, facts);
        this.targets.set(path, targets);
        for (const target of targets) if (isNew(target)) next.push(target);
      }
      level = next;
    }
    return true;
  }

  /** Of a file that has been reached. */
  edgesOf(path: string): readonly Edge[] {
    const imports = (): SourceFacts["imports"] => this.facts.get(path)?.imports ?? [];
    return (
      this.scriptEdges.get(path) ??
      edgesIn(path, countedImports(this.options, path, this.resolver.python.resolve(path, imports())))
    );
  }

  edgesBetween(from: string, to: string): Edge[] {
    let byTarget = this.grouped.get(from);
    if (!byTarget) {
      byTarget = new Map();
      for (const edge of this.edgesOf(from))
        byTarget.get(fileReached(edge))?.push(edge) ?? byTarget.set(fileReached(edge), [edge]);
      this.grouped.set(from, byTarget);
    }
    return byTarget.get(to) ?? [];
  }

  /** At least those in the tree that the files reached import, whether or not they exist yet. */
  modules(): ResolvedModule[] {
    const locations = new Set<string>();
    const modules: ResolvedModule[] = [];
    for (const [path, facts] of this.facts) {
      const located = this.located(path, facts);
      if (located) for (const location of located) locations.add(location);
      else for (const { to } of this.edgesOf(path)) modules.push(to);
    }
    for (const location of locations) modules.push(this.resolver.python.at(location));
    return modules;
  }

  hasSuppressions(): boolean {
    return [...this.facts.values()].some(({ suppressions }) => suppressions.length > 0);
  }

  private async resolveScript(path: string, facts: Facts): Promise<boolean> {
    const imports = (await this.resolver.importsOf(new Map([[path, facts]]))).get(path) ?? [];
    this.scriptEdges.set(path, edgesIn(path, countedImports(this.options, path, imports)));
    return this.resolver.faultsFor(path).size === 0;
  }

  /** Undefined if it takes the edges to tell. */
  private located(path: string, facts: SourceFacts): readonly string[] | undefined {
    const { ignore, typeOnly } = this.options;
    const outline = ignore.length === 0 && !this.scriptEdges.has(path) ? outlineOf(facts) : null;
    return outline === null ? undefined : locationsIn(this.resolver.python, path, outline, typeOnly === "check");
  }

  private targetsOf(path: string, facts: SourceFacts): string[] {
    const targets = new Set<string | null>();
    const locations = this.located(path, facts);
    if (locations) for (const location of locations) targets.add(this.enteredAt(location));
    else for (const edge of this.edgesOf(path)) targets.add(this.ifEntered(fileReached(edge)));
    targets.delete(path);
    return [...targets].filter((file) => file !== null);
  }

  private enteredAt(location: string): string | null {
    let file = this.entered.get(location);
    if (file === undefined) {
      file = this.ifEntered(this.resolver.python.fileOf(location));
      this.entered.set(location, file);
    }
    return file;
  }

  private ifEntered(file: string | undefined): string | null {
    return file !== undefined && this.enters(file) ? file : null;
  }
}
