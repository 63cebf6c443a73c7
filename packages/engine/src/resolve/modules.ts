import { type Facts, isScriptPath, type MissingFacts, type ResolvedImport } from "@lehre/schema";
import type { Policy } from "../evaluate/policy.ts";
import type { Tree } from "../tree/tree.ts";
import { PythonModules } from "./python.ts";
import type { ScriptModules } from "./script.ts";

// Python's modules depend on the listing alone, which the trees before and after an edit share.
const pythonModules = new WeakMap<readonly string[], { roots: readonly string[]; modules: PythonModules }>();

/** What the imports of one tree name. A tree never changes, so each file is resolved once. */
export class Resolver {
  private readonly tree: Tree;
  private readonly files: readonly string[];
  readonly roots: readonly string[];
  private readonly resolved = new Map<string, readonly ResolvedImport[]>();
  private scriptModules: ScriptModules | undefined;

  constructor(tree: Tree, files: readonly string[], roots: readonly string[]) {
    this.tree = tree;
    this.files = files;
    this.roots = roots;
  }

  get python(): PythonModules {
    const known = pythonModules.get(this.files);
    const modules = known?.roots === this.roots ? known.modules : new PythonModules(this.files, this.roots);
    if (modules !== known?.modules) pythonModules.set(this.files, { roots: this.roots, modules });
    return modules;
  }

  async scripts(): Promise<ScriptModules> {
    this.scriptModules ??= await (await import("./script.ts")).scriptModules(this.tree, this.files);
    return this.scriptModules;
  }

  async importsOf(files: ReadonlyMap<string, Facts>): Promise<Map<string, readonly ResolvedImport[]>> {
    const found = new Map<string, readonly ResolvedImport[]>();
    for (const [path, facts] of files) {
      if (facts.status !== "read") continue;
      let imports = this.resolved.get(path);
      if (!imports && isScriptPath(path)) imports = await (await this.scripts()).resolve(path, facts.imports);
      imports ??= this.python.resolve(path, facts.imports);
      this.resolved.set(path, imports);
      found.set(path, imports);
    }
    return found;
  }

  /** The configuration files that could not be read, of those on which a resolved script's imports depend. */
  faultsFor(path: string): ReadonlyMap<string, MissingFacts> {
    return this.scriptModules?.faultsFor(path) ?? new Map();
  }
}

const resolvers = new WeakMap<Tree, Resolver>();

export async function resolverOf(tree: Tree, { roots }: Pick<Policy, "roots">): Promise<Resolver> {
  const files = await tree.files();
  const known = resolvers.get(tree);
  const resolver = known?.roots === roots ? known : new Resolver(tree, files, roots);
  resolvers.set(tree, resolver);
  return resolver;
}
