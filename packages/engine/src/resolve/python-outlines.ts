import { joinPath } from "@lehre/schema";
import { type PythonModules, pathOf, topLevelOf } from "./python.ts";

type Locations = readonly string[];

const locators = new WeakMap<PythonModules, Locator>();

/** Where the edges of a file with this outline end in the tree, in order. That is far cheaper than the edges. */
export function locationsIn(
  modules: PythonModules,
  importer: string,
  outline: string,
  countsTypes: boolean,
): Locations {
  const locator = locators.get(modules) ?? new Locator(modules);
  locators.set(modules, locator);
  return locator.ofFile(importer, outline, countsTypes);
}

class Locator {
  private readonly modules: PythonModules;
  private readonly byFile = new Map<string, { outline: string; countsTypes: boolean; locations: Locations }>();
  // Most imports recur, and mean the same in every file. What is taken from a module matters only if it is a package.
  private readonly byModule = new Map<string, Locations>();
  private readonly byEntry = new Map<string, Locations>();

  constructor(modules: PythonModules) {
    this.modules = modules;
  }

  ofFile(importer: string, outline: string, countsTypes: boolean): Locations {
    const known = this.byFile.get(importer);
    if (known?.outline === outline && known.countsTypes === countsTypes) return known.locations;
    const locations: string[] = [];
    for (const entry of outline === "" ? [] : outline.split(",")) {
      const isForTypes = entry.startsWith("?");
      if (isForTypes && !countsTypes) continue;
      const space = entry.indexOf(" ");
      const module = entry.slice(isForTypes ? 1 : 0, space < 0 ? entry.length : space);
      const ends = this.byModule.get(module) ?? this.byEntry.get(entry) ?? this.ofEntry(importer, module, entry);
      for (const location of ends) locations.push(location);
    }
    this.byFile.set(importer, { outline, countsTypes, locations });
    return locations;
  }

  private ofEntry(importer: string, module: string, entry: string): Locations {
    const { modules } = this;
    const path = pathOf(module);
    const roots = module.startsWith(".") ? undefined : modules.rootsProviding(topLevelOf(path));
    if (roots && roots.length <= 1 && !roots.some((root) => modules.mayHaveModules(root, path))) {
      const ends = roots.map((root) => joinPath(root, path));
      this.byModule.set(module, ends);
      return ends;
    }
    const members = entry.split(" ").slice(1);
    const ends = (members.length > 0 ? members : [undefined]).flatMap((member) => {
      const start = modules.startOf(importer, { module, member }, path);
      if (start === undefined) return [];
      const location = joinPath(start, path);
      if (member === undefined || !modules.mayHaveModules(start, path)) return location;
      const inner = joinPath(location, member);
      const isNamespace = modules.isPackage(location) && modules.fileOf(location) === undefined;
      return isNamespace || modules.fileOf(inner) !== undefined || modules.isPackage(inner) ? inner : location;
    });
    if (roots?.length === 1) this.byEntry.set(entry, ends);
    return ends;
  }
}
