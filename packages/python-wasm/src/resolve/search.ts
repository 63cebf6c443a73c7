import { baseNameOf, type Files, folderOf, joinPath } from "@lehre/schema";
import { extendsPath } from "../paths.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Locations } from "./locations.ts";
import { isCertain, isWithin, nearestFirst, type Portion, type Roots } from "./roots.ts";
import { BUILT_IN, IN_SOME_VERSIONS, STANDARD } from "./standard.ts";

/** A dotted name, in parts. With `hasMember`, the last follows `import` and need not be a module. */
export interface Query {
  readonly folder: string;
  readonly parts: readonly string[];
  readonly hasMember: boolean;
}

/** Where a name is in the tree, or would be once it is written. */
export interface Place {
  readonly location: string;
  /** That of the name without its last part. Undefined if that is in no folder of the tree. */
  readonly parent: string | undefined;
  /** How many of its parts exist. */
  readonly depth: number;
  /** The last of those. */
  readonly deepest: Portion;
}

/** Follows a dotted name through the roots, as Python's path finder does. */
export class Search {
  private readonly files: Files;
  private readonly locations: Locations;
  private readonly roots: Roots;
  private readonly dependencies: Dependencies;
  private readonly candidates = new Map<string, readonly Portion[]>();
  private readonly extended = new Map<string, Promise<boolean>>();

  constructor(files: Files, locations: Locations, roots: Roots, dependencies: Dependencies) {
    this.files = files;
    this.locations = locations;
    this.roots = roots;
    this.dependencies = dependencies;
  }

  /** Undefined if the name is outside the tree. */
  async find(query: Query): Promise<Place | undefined> {
    const { folder, parts } = query;
    const all = this.candidatesFor(folder, parts[0] ?? "");
    if (all.length === 0 && !this.roots.leadsToRenamed(parts[0] ?? "")) return undefined;
    const certain = await this.walk(
      all.filter(({ root }) => isCertain(root)),
      query,
    );
    const others = all.filter(({ root }) => !isCertain(root));
    const likely = others.length > 0 ? await this.walk(others, query) : undefined;
    return likely && this.prefers(likely, certain, folder) ? likely : certain;
  }

  /** The same for a name that counts from the importer's own package, whose top-level name is at `top`. */
  findFrom(top: Portion, query: Query): Promise<Place | undefined> {
    const others = this.candidatesFor(query.folder, query.parts[0] ?? "").filter(
      ({ location, root }) => location !== top.location && isCertain(root),
    );
    return this.walk([top, ...others], query);
  }

  /** Whether anything is known to have this top-level name: the tree, the standard library or a dependency. */
  knows(folder: string, topLevel: string): boolean {
    const isLibrary =
      (STANDARD.has(topLevel) && !IN_SOME_VERSIONS.has(topLevel)) || this.dependencies.has(folder, topLevel);
    return isLibrary || this.roots.leadsToRenamed(topLevel) || this.candidatesFor(folder, topLevel).length > 0;
  }

  /** Whether an importer in `folder` gets the standard library or a declared one, and not this top-level portion. */
  isHidden({ location, root }: Portion, folder: string): boolean {
    const name = baseNameOf(location);
    if (location === root.folder) return false;
    if (BUILT_IN.has(name)) return true;
    const isSource = this.locations.hasSource(location);
    // A package's own folder is seldom on the path, whatever it is called.
    const isOnPath = root.kind === "listed" || (root.kind !== "script" && !this.locations.isPackage(root.folder));
    // What is installed comes behind the standard library. Only the folder that Python is started in comes before it.
    const isFirst = root.kind === "listed" || (isOnPath && isWithin(folder, root.folder));
    if (STANDARD.has(name) && !IN_SOME_VERSIONS.has(name)) return !(isSource && isFirst);
    if (isSource && isOnPath && (isWithin(folder, root.scope) || this.locations.isPackage(location))) return false;
    return this.dependencies.has(folder, name) || (!isSource && this.dependencies.has(folderOf(location), name));
  }

  private candidatesFor(folder: string, topLevel: string): readonly Portion[] {
    const key = `${topLevel} ${folder}`;
    const known = this.candidates.get(key);
    if (known) return known;
    const inRoots = this.roots
      .providing(topLevel)
      .filter(({ root }) => isCertain(root) || isWithin(folder, root.scope));
    const location = joinPath(folder, topLevel);
    const isBeside =
      this.locations.has(location) &&
      !this.locations.isPackage(folder) &&
      !inRoots.some((it) => it.location === location);
    const beside: Portion[] = isBeside ? [{ location, root: { folder, scope: folder, kind: "script" } }] : [];
    const found = nearestFirst([...inRoots, ...beside], folder).filter((each) => !this.isHidden(each, folder));
    this.candidates.set(key, found);
    return found;
  }

  /** A root that is only likely must explain more of the name, so that it takes no import from a certain one. */
  private prefers(likely: Place, certain: Place | undefined, folder: string): boolean {
    const reach = ({ depth, deepest }: Place): number =>
      depth * 2 + Number(this.locations.fileAt.has(deepest.location));
    const { root, location } = likely.deepest;
    if (!certain) return root.kind !== "script" || reach(likely) > 2;
    if (reach(likely) !== reach(certain)) return reach(likely) > reach(certain);
    // No dotted name leads into `my-tool/`, so its files can only be scripts.
    const isStartedHere = root.kind === "requirements" || (root.kind === "script" && /[-. ]/.test(baseNameOf(folder)));
    const isFlat = likely.depth === 1 && !this.locations.folders.has(location);
    return (isStartedHere && isFlat) || !isWithin(folder, certain.deepest.root.scope);
  }

  private async walk(tops: readonly Portion[], query: Query): Promise<Place | undefined> {
    const { folder, parts, hasMember } = query;
    let level: readonly Portion[] = [];
    let above = level;
    let depth = 0;
    for (let at = 0, name = ""; at < parts.length; at++) {
      const part = parts[at] ?? "";
      name = at === 0 ? part : `${name}.${part}`;
      const inside = at === 0 ? tops : depth === at ? await this.childrenOf(level, part) : [];
      const renamed = this.roots.renamed(name);
      const next = renamed.length > 0 ? nearestFirst([...renamed, ...inside], folder) : inside;
      if (next.length > 0) [level, above, depth] = [this.sourceFirst(next), depth === at ? level : [], at + 1];
      else if (!this.roots.leadsToRenamed(name)) break;
    }

    const rest = parts.slice(depth);
    // A folder without `__init__.py` defines no names, so a file of its name is meant, even one further away.
    const isNamed = rest.length <= Number(hasMember);
    const deepest = isNamed ? this.withFile(level) : level[0];
    if (!deepest || (await this.isInstalled(deepest, depth, query))) return undefined;
    // The script `poetry.py` beside the importer has no `poetry.core` in it.
    if (!isNamed && deepest.root.kind === "script" && !this.locations.folders.has(deepest.location)) return undefined;
    const location = joinPath(deepest.location, rest.join("/"));
    if (rest.length > 0) return { location, parent: folderOf(location), depth, deepest };
    const [nearest] = above;
    const holder = above.find((each) => each.location === folderOf(location));
    const parent = nearest && this.locations.hasSource(nearest.location) ? nearest : (holder ?? nearest);
    return { location, parent: parent?.location, depth, deepest };
  }

  private async childrenOf(level: readonly Portion[], part: string): Promise<Portion[]> {
    const [first] = level;
    const children = level
      .map(({ location, root }) => ({ location: joinPath(location, part), root }))
      .filter(({ location }) => this.locations.has(location));
    if (!first || !this.locations.hasSource(first.location)) return children;
    const own = children.filter(({ location }) => location === joinPath(first.location, part));
    return own.length < children.length && (await this.isExtended(first.location)) ? children : own;
  }

  /** Within one project, source hides a folder without `__init__.py`. Two projects may never be installed together. */
  private sourceFirst(level: readonly Portion[]): readonly Portion[] {
    const [first] = level;
    const source = level.find(
      ({ location, root }) =>
        this.locations.hasSource(location) &&
        (root.scope === first?.root.scope || isWithin(location, first?.location ?? "")),
    );
    return source && source !== first ? [source, ...level.filter((each) => each !== source)] : level;
  }

  private withFile(level: readonly Portion[]): Portion | undefined {
    const { locations } = this;
    return (
      level.find(({ location }) => locations.hasSource(location)) ??
      level.find(({ location }) => locations.fileAt.has(location)) ??
      level[0]
    );
  }

  /** Whether the rest of the name is to be had from a library that shares the namespace at `deepest`. */
  private async isInstalled(
    { location }: Portion,
    depth: number,
    { folder, parts, hasMember }: Query,
  ): Promise<boolean> {
    const namespace = parts.slice(0, depth).join(".");
    const isFilled = (name: string): boolean => [folder, location].some((it) => this.dependencies.mayFill(it, name));
    if (!this.locations.fileAt.has(location)) return IN_SOME_VERSIONS.has(namespace) || isFilled(namespace);
    if (depth === parts.length || !this.locations.isPackage(location)) return false;
    // After `import` may come a name that `__init__.py` defines, so it takes more to make that a library.
    const isMember = hasMember && depth === parts.length - 1;
    return isFilled(isMember ? parts.join(".") : namespace) && this.isExtended(location);
  }

  private isExtended(location: string): Promise<boolean> {
    const answer = this.extended.get(location) ?? extendsPath(this.files, this.locations.fileAt.get(location) ?? "");
    this.extended.set(location, answer);
    return answer;
  }
}
