import { baseNameOf, type Files, folderOf, isRecord, joinPath, type MissingFacts } from "@lehre/schema";
import { type Json, readConfig, recordOf, stringsIn } from "./config.ts";
import { packageTargets, subpathsOf } from "./mappings.ts";
import type { Packages } from "./packages.ts";
import type { Places } from "./places.ts";

/** A `tsconfig.json` with those that it extends. Every path in it is from the project's root. */
export interface TsConfig {
  readonly folder: string;
  readonly options: Json;
  /** The folder of the file that has `paths`. */
  readonly pathsBase: string;
  readonly files?: readonly string[];
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly references: readonly string[];
  readonly faults: ReadonlyMap<string, MissingFacts>;
  readonly missing: readonly MissingConfig[];
}

/** A file that a configuration names, and that is not there. */
export interface MissingConfig {
  readonly name: string;
  readonly namedIn: string;
}

const CONFIG_DIR = /^\$\{configDir\}/;
const CONDITIONS = new Set(["require", "types", "node"]);

export function emptyConfig(folder: string): TsConfig {
  return { folder, options: {}, pathsBase: folder, references: [], faults: new Map(), missing: [] };
}

/** A path that a configuration gives. `home` is the folder of the file that was asked for, not of one that it extends. */
export function pathIn(places: Places, value: string, base: string, home: string): string {
  return places.resolve(CONFIG_DIR.test(value) ? home : base, value.replace(CONFIG_DIR, ".").replaceAll("\\", "/"));
}

export class TsConfigs {
  private readonly tree: Files;
  private readonly places: Places;
  private readonly packages: Packages;
  private readonly known = new Map<string, TsConfig | undefined>();

  constructor(tree: Files, places: Places, packages: Packages) {
    this.tree = tree;
    this.places = places;
    this.packages = packages;
  }

  /** Undefined if there is no such file. */
  async at(file: string): Promise<TsConfig | undefined> {
    if (!this.known.has(file)) this.known.set(file, await this.merged(file, emptyConfig(folderOf(file)), []));
    return this.known.get(file);
  }

  private async merged(file: string, start: TsConfig, trail: readonly string[]): Promise<TsConfig | undefined> {
    const read = trail.includes(file) ? undefined : await readConfig(this.tree, file);
    if (!read) return undefined;
    const { values, fault } = read;
    const folder = folderOf(file);
    let base = fault ? { ...start, faults: new Map(start.faults).set(file, fault) } : start;
    for (const name of stringsIn(values.extends)) {
      const parent = await this.locate(name.replaceAll("\\", "/"), folder);
      if (parent === undefined) base = { ...base, missing: [...base.missing, { name, namedIn: file }] };
      else base = (await this.merged(parent, base, [...trail, file])) ?? base;
    }

    const pathsIn = (value: unknown): string[] =>
      stringsIn(value).map((each) => pathIn(this.places, each, folder, start.folder));
    const listed = (key: "files" | "include" | "exclude"): readonly string[] | undefined =>
      Array.isArray(values[key]) ? pathsIn(values[key]) : base[key];
    const own = recordOf(values.compilerOptions);
    const options = { ...base.options, ...own };
    for (const key of ["baseUrl", "outDir", "rootDir"]) if (key in own) options[key] = pathsIn(own[key])[0];
    if ("rootDirs" in own) options.rootDirs = pathsIn(own.rootDirs);
    const references = pathsIn([values.references].flat().map((each) => (isRecord(each) ? each.path : undefined)));
    return {
      ...base,
      options,
      pathsBase: own.paths ? folder : base.pathsBase,
      files: listed("files"),
      include: listed("include"),
      exclude: listed("exclude"),
      references: references.map((path) => (path.endsWith(".json") ? path : joinPath(path, "tsconfig.json"))),
    };
  }

  /** The file that `extends` names. */
  private async locate(name: string, folder: string): Promise<string | undefined> {
    const isPath = /^(?:\.\.?(?:\/|$)|(?:\w:)?\/)/.test(name);
    for (const stem of isPath ? [this.places.resolve(folder, name)] : await this.inPackages(name, folder)) {
      const paths = [`${stem}.json`, joinPath(stem, "tsconfig.json")];
      for (const path of baseNameOf(stem) === "" ? paths.slice(1) : [stem, ...paths])
        if ((await this.tree.lines(path)).length > 0) return path;
    }
    return undefined;
  }

  private async inPackages(name: string, folder: string): Promise<string[]> {
    const [, packageName = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(name) ?? [];
    const linked = await this.packages.linked(packageName, this.packages.above(folder));
    const homes = [
      ...(linked ? [linked.folder] : []),
      ...this.places.upFrom(folder).map((each) => joinPath(each, `node_modules/${packageName}`)),
      ...this.packages.named(packageName).map((each) => each.folder),
    ];
    const stems: string[] = [];
    for (const home of homes) {
      const { exports, tsconfig } = (await readConfig(this.tree, joinPath(home, "package.json")))?.values ?? {};
      const exported = packageTargets(subpathsOf(exports), `.${rest}`, CONDITIONS).filter((path) =>
        path.endsWith(".json"),
      );
      const targets = [...exported, ...(rest === "" ? stringsIn(tsconfig) : []), `.${rest}`];
      stems.push(...targets.map((target) => this.places.resolve(home, target)));
    }
    return stems;
  }
}
