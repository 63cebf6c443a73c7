// Deno's names for modules: `imports` in deno.json, and the members of its workspace.
import { type Files, folderOf, joinPath, type MissingFacts } from "@lehre/schema";
import { type Json, readConfig, recordOf, stringsIn } from "./config.ts";
import { subpathsOf } from "./mappings.ts";
import { isAbove, type Places } from "./places.ts";

/** A name, or with a slash at its end the start of some. `target` is a path from `folder`, or has a scheme. */
interface Entry {
  readonly key: string;
  readonly target: string;
  readonly folder: string;
}

export interface ImportMap {
  /** The nearest file's come first. */
  readonly entries: readonly Entry[];
  readonly faults: ReadonlyMap<string, MissingFacts>;
}

const DENO_CONFIG = /(?:^|\/)deno\.jsonc?$/;
const REGISTRY = /^(?:npm|jsr):/;

export class ImportMaps {
  private readonly tree: Files;
  private readonly places: Places;
  private readonly byFile = new Map<string, ImportMap>();
  private members: Promise<Entry[]> | undefined;

  constructor(tree: Files, places: Places) {
    this.tree = tree;
    this.places = places;
  }

  async of(folder: string): Promise<ImportMap> {
    const files = this.places
      .upFrom(folder)
      .flatMap((each) => [joinPath(each, "deno.json"), joinPath(each, "deno.jsonc")])
      .filter((file) => isAbove(file) || this.places.files.has(file));
    const maps: ImportMap[] = [];
    for (const file of files) {
      const map = this.byFile.get(file) ?? (await this.read(file));
      this.byFile.set(file, map);
      maps.push(map);
    }
    return {
      entries: maps.flatMap(({ entries }) => entries),
      faults: new Map(maps.flatMap(({ faults }) => [...faults])),
    };
  }

  private async read(file: string): Promise<ImportMap> {
    const own = await readConfig(this.tree, file);
    const { imports, importMap, workspace } = own?.values ?? {};
    const isApart = imports === undefined && typeof importMap === "string" && !hasScheme(importMap);
    const mapFile = isApart ? this.places.resolve(folderOf(file), importMap) : file;
    const map = isApart ? await readConfig(this.tree, mapFile) : own;
    const faults = new Map<string, MissingFacts>();
    if (own?.fault) faults.set(file, own.fault);
    if (map?.fault) faults.set(mapFile, map.fault);
    if (workspace) this.members ??= this.readMembers();
    const members = workspace ? ((await this.members) ?? []) : [];
    return { entries: [...entriesIn(recordOf(map?.values.imports), folderOf(mapFile)), ...members], faults };
  }

  private async readMembers(): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const file of [...this.places.files].filter((path) => DENO_CONFIG.test(path))) {
      const { name, exports } = (await readConfig(this.tree, file))?.values ?? {};
      if (typeof name !== "string") continue;
      for (const entry of entriesIn(subpathsOf(exports), folderOf(file)))
        entries.push({ ...entry, key: name + entry.key.slice(1) });
    }
    return entries;
  }
}

function entriesIn(map: Json, folder: string): Entry[] {
  return Object.entries(map).flatMap(([key, value]) => stringsIn(value).map((target) => ({ key, target, folder })));
}

export function hasScheme(specifier: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(specifier);
}

/** By the longest key that fits. To Deno, that of a registry's package also fits the package's subpaths. */
export function mappedBy({ entries }: ImportMap, specifier: string): Omit<Entry, "key"> | undefined {
  const fits = ({ key, target }: Entry): boolean =>
    key === specifier ||
    (key.endsWith("/") ? specifier.startsWith(key) : REGISTRY.test(target) && specifier.startsWith(`${key}/`));
  const [best] = entries.filter(fits).sort((a, b) => b.key.length - a.key.length);
  return best && { folder: best.folder, target: best.target + specifier.slice(best.key.length) };
}
