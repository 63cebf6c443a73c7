import {
  baseNameOf,
  folderOf,
  foldersUpFrom,
  type ImportedName,
  type ImportFact,
  type ImportTarget,
  joinPath,
  type ResolvedImport,
  type ResolvedModule,
} from "@lehre/schema";
import { isManifest, isPythonFile, locationOf } from "./paths.ts";

export { isPythonFile, locationOf, MODULE_EXTENSION, PACKAGE_FILE } from "./paths.ts";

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
      if (isManifest(path)) this.roots.add(folder).add(joinPath(folder, "src"));
      if (!isPythonFile(path)) continue;
      const location = locationOf(path);
      const rival = this.fileAt.get(location);
      if (rival === undefined || precedence(path) > precedence(rival)) this.fileAt.set(location, path);
      for (let above = folder; above !== "" && !this.packages.has(above); above = folderOf(above))
        this.packages.add(above);
    }
    const isTopLevel = (location: string): boolean => this.roots.has(folderOf(location));
    for (const location of new Set([...this.packages, ...this.fileAt.keys()].filter(isTopLevel))) {
      const name = baseNameOf(location);
      this.providers.set(name, [...this.rootsProviding(name), folderOf(location)].sort());
    }
  }

  resolve(importer: string, imports: readonly ImportFact[]): readonly ResolvedImport[] {
    return imports.map((fact) => ({ fact, targets: fact.names.map((name) => this.target(importer, name)) }));
  }

  /** The roots under which a top-level package or module of this name exists. */
  rootsProviding(topLevel: string): readonly string[] {
    return this.providers.get(topLevel) ?? [];
  }

  /**
   * A folder above the importer that is no root, although this name fits there and nowhere else. One word proves little,
   * since `json` may be a file of the project's too, so it takes two.
   */
  missingRootFor(importer: string, { module, member = "" }: ImportedName): string | undefined {
    const [topLevel = "", second = member] = module.split(".");
    if (topLevel === "" || second === "" || this.providers.has(topLevel)) return undefined;
    return foldersUpFrom(folderOf(importer)).find((folder) => {
      const target = `${folder}/${topLevel}/${second}`;
      const exists = this.packages.has(target) || (this.fileAt.get(target) ?? importer) !== importer;
      return exists && !this.fileAt.has(folder);
    });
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
    const id = location.replaceAll("/", ".");
    const names: string[] = [];
    for (let end = location.lastIndexOf("/"); end > 0; end = location.lastIndexOf("/", end - 1)) {
      if (this.roots.has(location.slice(0, end))) names.push(id.slice(end + 1));
    }
    names.push(id);
    const init = joinPath(location, "__init__.py");
    const module: ResolvedModule = {
      id,
      names,
      paths: file ? [file] : isPackage ? [init] : [`${location}.py`, init],
      found: file ? "file" : isPackage ? "package" : "nothing",
    };
    this.known.set(location, module);
    return module;
  }

  /** The folder that a name counts from. Undefined if it is outside the tree. */
  private startOf(importer: string, { module, member, fromSelf }: ImportedName, path: string): string | undefined {
    const dots = module.length - path.length;
    if (dots === 0) return this.rootFor(importer, path, member);
    return foldersUpFrom(fromSelf ? locationOf(importer) : folderOf(importer))[dots - 1];
  }

  private target(importer: string, name: ImportedName): ImportTarget {
    const { module, member } = name;
    const path = pathOf(module);
    const start = this.startOf(importer, name, path);
    if (member === undefined) return { module: this.named(module, start, path) };
    const written = path === "" ? module + member : `${module}.${member}`;
    return { module: this.named(module, start, path), member: this.named(written, start, joinPath(path, member)) };
  }

  /** The module at `path` below `start`. Without a start, it is outside the tree. */
  private named(written: string, start: string | undefined, path: string): ResolvedModule {
    if (start === undefined) return { id: written, names: [written], paths: [], found: "nothing" };
    const module = this.at(joinPath(start, path));
    return written.startsWith(".") ? { ...module, names: [...module.names, written] } : module;
  }

  /** The importer's nearest root comes first. A package without `__init__.py` may be spread over several. */
  private rootFor(importer: string, path: string, member = ""): string | undefined {
    const providers = this.rootsProviding(topLevelOf(path) || member);
    if (providers.length <= 1) return providers[0];

    const parts = joinPath(path, member).split("/");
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

function topLevelOf(path: string): string {
  const end = path.indexOf("/");
  return end < 0 ? path : path.slice(0, end);
}

/** A dotted name as a path, without its leading dots. */
function pathOf(module: string): string {
  return (module.startsWith(".") ? module.replace(/^\.+/, "") : module).replaceAll(".", "/");
}

/** As in Python, a package hides a module of its name. Source comes before a stub. */
function precedence(path: string): number {
  return (baseNameOf(path).startsWith("__init__.") ? 2 : 0) + (path.endsWith(".py") ? 1 : 0);
}
