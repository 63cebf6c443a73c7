import { baseNameOf, folderOf, foldersUpFrom, joinPath, resolvePath } from "@lehre/schema";
import type { PlacedManifest } from "../manifests/read.ts";
import { isBuildFile, isRequirementsFile } from "../paths.ts";
import type { Locations } from "./locations.ts";

/** A folder on Python's path. */
export interface Root {
  readonly folder: string;
  /** The folder of the project that it belongs to. */
  readonly scope: string;
  /**
   * `listed` is the ruleset's word, and `project` a build file's. The others are on the path only for files in their
   * scope, and only if those are run in a certain way: from the folder of their `requirements` or `manage.py`,
   * by `pytest`, or as a `script`, which Airflow's files are too.
   */
  readonly kind: "listed" | "project" | "requirements" | "pytest" | "script";
}

/** A place where a name exists. */
export interface Portion {
  readonly location: string;
  readonly root: Root;
}

export function isCertain({ kind }: Root): boolean {
  return kind === "listed" || kind === "project";
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** The source roots of a tree, and the folders that a build gives another name. */
export class Roots {
  private readonly byFolder = new Map<string, Root>();
  private readonly byTopLevel = new Map<string, Portion[]>();
  private readonly renamedTo = new Map<string, Portion[]>();
  private readonly newNames = new Map<string, string>();
  private readonly aboveRenamed = new Set<string>();

  constructor(locations: Locations, manifests: readonly PlacedManifest[], listed: readonly string[]) {
    for (const folder of ["", ...listed]) this.add(folder, "", "listed");
    this.add("src", "", "project");
    for (const { path, scope, packageFolders = [] } of manifests) {
      if (isBuildFile(path)) for (const folder of [scope, joinPath(scope, "src")]) this.add(folder, scope, "project");
      for (const { package: name, folder } of packageFolders) {
        const location = resolvePath(scope, folder);
        // The usual `shop = "lib/shop"` renames nothing, and its parent may hold more of the project.
        if (name === "" || name === baseNameOf(location))
          this.add(name ? folderOf(location) : location, scope, "project");
        else if (locations.has(location))
          this.rename(name, { location, root: { folder: location, scope, kind: "project" } });
      }
    }
    for (const { path, scope, testRoots = [] } of manifests) {
      for (const folder of testRoots) this.add(resolvePath(scope, folder), scope, "pytest");
      if (isRequirementsFile(path))
        for (const folder of [scope, joinPath(scope, "src")]) this.add(folder, scope, "requirements");
    }
    const all = locations.all().sort();
    for (const location of all) this.addConventional(location, locations);
    for (const location of all) {
      const root = this.byFolder.get(folderOf(location));
      if (root && location !== "") append(this.byTopLevel, baseNameOf(location), { location, root });
    }
  }

  /** The roots' own modules and folders of this name. */
  providing(topLevel: string): readonly Portion[] {
    return this.byTopLevel.get(topLevel) ?? [];
  }

  /** The folders that a build installs under this dotted name. */
  renamed(name: string): readonly Portion[] {
    return this.renamedTo.get(name) ?? [];
  }

  /** Whether such a folder is installed under this dotted name or somewhere below it. */
  leadsToRenamed(name: string): boolean {
    return this.aboveRenamed.has(name);
  }

  /** The dotted names of a location, shortest way first, each with the portion of its top-level name. */
  namesOf(location: string): { name: string; top: Portion }[] {
    return foldersUpFrom(location).flatMap((above) => {
      const rest = location.slice(above.length).replaceAll("/", ".");
      const newName = this.newNames.get(above);
      const renamed = newName === undefined ? undefined : this.renamed(newName).find((each) => each.location === above);
      const root = above === "" ? undefined : this.byFolder.get(folderOf(above));
      return [
        ...(renamed ? [{ name: newName + (above === "" && rest !== "" ? "." : "") + rest, top: renamed }] : []),
        ...(root ? [{ name: baseNameOf(above) + rest, top: { location: above, root } }] : []),
      ];
    });
  }

  private add(folder: string, scope: string, kind: Root["kind"]): void {
    if (!this.byFolder.has(folder)) this.byFolder.set(folder, { folder, scope, kind });
  }

  /** Django is started beside its `manage.py`. Airflow puts its `dags` and `plugins` on the path, behind the libraries. */
  private addConventional(location: string, locations: Locations): void {
    const [folder, name] = [folderOf(location), baseNameOf(location)];
    if (locations.isPackage(folder)) return;
    if (name === "manage" && !locations.folders.has(location)) this.add(folder, folder, "requirements");
    if (name === "dags" && locations.folders.has(location))
      for (const each of [location, joinPath(folder, "plugins")]) this.add(each, folder, "script");
  }

  private rename(name: string, portion: Portion): void {
    append(this.renamedTo, name, portion);
    this.newNames.set(portion.location, name);
    for (const above of foldersUpFrom(name.replaceAll(".", "/"))) this.aboveRenamed.add(above.replaceAll("/", "."));
  }
}

function append(map: Map<string, Portion[]>, key: string, portion: Portion): void {
  map.get(key)?.push(portion) ?? map.set(key, [portion]);
}

/** Sorts what belongs to the folder's own project first, and then by the length of the way that they share. */
export function nearestFirst(portions: readonly Portion[], folder: string): Portion[] {
  const nearness = ({ root }: Portion): number => {
    const shared = foldersUpFrom(root.folder).find((above) => isWithin(folder, above)) ?? "";
    return shared.length * 2 + (shared === root.folder ? 1 : 0);
  };
  const isOwn = ({ root }: Portion): number => Number(isWithin(folder, root.scope));
  return portions.toSorted((a, b) => isOwn(b) - isOwn(a) || nearness(b) - nearness(a));
}
