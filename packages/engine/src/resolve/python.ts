import {
  type ImportedName,
  type ImportFact,
  type ImportTarget,
  isPythonPath,
  type ResolvedImport,
  type ResolvedModule,
} from "@lehre/schema";
import { baseNameOf, folderOf, foldersUpFrom, joinPath } from "../tree.ts";

const MANIFESTS = new Set(["pyproject.toml", "setup.py", "setup.cfg"]);

/** Where a module is: its path without `.py` or `/__init__.py`. */
export function locationOf(path: string): string {
  const stem = path.slice(0, path.lastIndexOf("."));
  return baseNameOf(stem) === "__init__" ? folderOf(stem) : stem;
}

/** The Python modules of a tree, and what an import in one of its files names. */
export class PythonModules {
  private readonly roots = new Set(["", "src"]);
  private readonly fileAt = new Map<string, string>();
  /** Folders with Python somewhere below. Any other is no package: a `types/` of TypeScript, say. */
  private readonly packages = new Set<string>();
  private readonly providers = new Map<string, string[]>();
  private readonly known = new Map<string, ResolvedModule>();

  constructor(files: readonly string[], moreRoots: readonly string[]) {
    for (const root of moreRoots) this.roots.add(root);
    for (const path of files) {
      const folder = folderOf(path);
      if (MANIFESTS.has(baseNameOf(path))) this.roots.add(folder).add(joinPath(folder, "src"));
      if (!isPythonPath(path)) continue;
      const location = locationOf(path);
      const rival = this.fileAt.get(location);
      if (rival === undefined || precedence(path) > precedence(rival)) this.fileAt.set(location, path);
      for (let above = folder; above !== "" && !this.packages.has(above); above = folderOf(above))
        this.packages.add(above);
    }
    for (const location of new Set([...this.packages, ...this.fileAt.keys()])) {
      if (!this.roots.has(folderOf(location))) continue;
      const name = baseNameOf(location);
      this.providers.set(name, [...this.rootsProviding(name), folderOf(location)].sort());
    }
  }

  resolve(importer: string, imports: readonly ImportFact[]): ResolvedImport[] {
    return imports.map((fact) => ({ fact, targets: fact.names.map((name) => this.target(importer, name)) }));
  }

  /** The roots under which a top-level package or module of this name exists. */
  rootsProviding(topLevel: string): readonly string[] {
    return this.providers.get(topLevel) ?? [];
  }

  /** Every module and package in the tree. */
  all(): ResolvedModule[] {
    return [...new Set([...this.packages, ...this.fileAt.keys()])].map((location) => this.at(location));
  }

  /** The first-party module at a location, whether or not it exists. */
  at(location: string): ResolvedModule {
    const cached = this.known.get(location);
    if (cached) return cached;
    const file = this.fileAt.get(location);
    const isPackage = this.packages.has(location);
    const init = joinPath(location, "__init__.py");
    const module: ResolvedModule = {
      id: location.replaceAll("/", "."),
      names: foldersUpFrom(folderOf(location))
        .filter((folder) => this.roots.has(folder))
        .map((root) => location.slice(root === "" ? 0 : root.length + 1).replaceAll("/", ".")),
      paths: file ? [file] : isPackage ? [init] : [`${location}.py`, init],
      found: file ? "file" : isPackage ? "package" : "nothing",
    };
    this.known.set(location, module);
    return module;
  }

  private target(importer: string, { module, member, fromSelf }: ImportedName): ImportTarget {
    const dots = module.length - module.replace(/^\.+/, "").length;
    const path = module.slice(dots).replaceAll(".", "/");
    const start =
      dots > 0
        ? foldersUpFrom(fromSelf ? locationOf(importer) : folderOf(importer))[dots - 1]
        : this.rootFor(importer, joinPath(path, member ?? ""));
    const resolved = (written: string, rest: string): ResolvedModule => {
      if (start === undefined) return { id: written, names: [written], paths: [], found: "nothing" };
      const found = this.at(joinPath(start, rest));
      return dots > 0 ? { ...found, names: [...found.names, written] } : found;
    };

    if (member === undefined) return { module: resolved(module, path) };
    const written = path === "" ? module + member : `${module}.${member}`;
    return { module: resolved(module, path), member: resolved(written, joinPath(path, member)) };
  }

  /** The importer's nearest root comes first. A package without `__init__.py` may be spread over several. */
  private rootFor(importer: string, path: string): string | undefined {
    const parts = path.split("/");
    const providers = this.rootsProviding(parts[0] ?? "");
    if (providers.length <= 1) return providers[0];

    const nearness = (root: string): number => {
      const shared = foldersUpFrom(root).find((folder) => folder === "" || importer.startsWith(`${folder}/`)) ?? "";
      return shared.length * 2 + (shared === root ? 1 : 0);
    };
    let candidates = providers.toSorted((a, b) => nearness(b) - nearness(a));
    for (let depth = 1; depth <= parts.length; depth++) {
      const prefix = parts.slice(0, depth).join("/");
      const holders = candidates.filter((root) => this.at(joinPath(root, prefix)).found !== "nothing");
      const [nearest] = holders;
      if (nearest === undefined) break;
      if (this.fileAt.has(joinPath(nearest, prefix))) return nearest;
      candidates = holders;
    }
    return candidates[0];
  }
}

/** As in Python, a package hides a module of its name. Source comes before a stub. */
function precedence(path: string): number {
  return (baseNameOf(path).startsWith("__init__.") ? 2 : 0) + (path.endsWith(".py") ? 1 : 0);
}
