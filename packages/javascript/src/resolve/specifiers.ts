// What one specifier means: each way to read it, in the order in which they are tried.
import { joinPath, type ResolvedModule, resolvePath } from "@lehre/schema";
import { canNamePackage, isScript, packageNameOf } from "../names.ts";
import { recordOf, stringsIn } from "./config.ts";
import { dependencyOn } from "./dependencies.ts";
import { hasScheme, mappedBy } from "./import-maps.ts";
import { conditionsOf, type Importer } from "./importers.ts";
import { Lookup, outside, type Stems } from "./lookup.ts";
import { bestKey, filledIn, packageTargets, pathTargets } from "./mappings.ts";
import { entriesOf, type Package, type Packages } from "./packages.ts";
import { isOutside, type Places } from "./places.ts";
import { isBuiltIn, outsideNames, sourcesOfOutput } from "./script-files.ts";
import { pathIn, type TsConfig, type TsConfigs } from "./tsconfig.ts";
import { doubtAbout } from "./unplaced.ts";

/** Paths that a configuration gives a specifier. */
interface Lead {
  readonly stems: Stems;
  /** The specifier is meant for these paths, even while no file is there. */
  readonly isAlias: boolean;
}

const RELATIVE = /^\.\.?(?:\/|$)/;
const ENDS_AS_FOLDER = /(?:^|\/)\.{0,2}$/;

export class Specifiers {
  private readonly places: Places;
  private readonly packages: Packages;
  private readonly configs: TsConfigs;
  private readonly lookup: Lookup;

  constructor(places: Places, packages: Packages, configs: TsConfigs) {
    this.places = places;
    this.packages = packages;
    this.configs = configs;
    this.lookup = new Lookup(places, packages);
  }

  async modulesNamed(written: string, isRequired: boolean, importer: Importer): Promise<ResolvedModule[]> {
    const { lookup, packages } = this;
    // Bundlers take loaders before an exclamation mark, and options after a question mark.
    const specifier = written
      .replace(/^(?!\.|\w+:).*!(?=.)/s, "")
      .replace(/\?.*/s, "")
      .replaceAll("\\", "/");
    if (RELATIVE.test(specifier)) return lookup.placed(this.relative(specifier, importer), importer, [written]);

    const names = outsideNames(specifier);
    const name = packageNameOf(specifier);
    const firstIn = (leads: readonly Lead[]): ResolvedModule[] | undefined =>
      lookup.existing(
        leads.flatMap(({ stems }) => stems),
        importer,
        packages.named(name).length > 0 ? names : [written],
      );

    const key = bestKey(
      importer.aliases.map(({ from }) => from),
      specifier,
    );
    const alias = importer.aliases.find(({ from }) => from === key);
    if (alias?.to === null) return [outside(names)];
    const aliased = alias ? filledIn([alias.to], alias.from, specifier).map((path) => this.stem("", path)) : [];
    const leads = [{ stems: aliased, isAlias: key !== "*" }, this.configured(specifier, importer.config)];
    const found = firstIn(leads);
    if (found) return found;

    const mapped = aliasedBy(leads) ? undefined : mappedBy(importer.importMap, specifier);
    if (mapped && !hasScheme(mapped.target))
      return lookup.placed(
        [this.stem(mapped.folder, mapped.target)],
        importer,
        canNamePackage(specifier) ? names : [written],
      );
    if (mapped) return [outside([...new Set([...names, ...outsideNames(mapped.target)])])];

    const conventional = this.conventional(specifier, importer);
    const meant = aliasedBy([...leads, ...conventional]);
    const isProvided = importer.apps.some(({ framework }) =>
      framework.provides(specifier, (each) => packages.declares(each)),
    );
    const asPackage = (module: ResolvedModule, target = installedAt(meant) ?? specifier): ResolvedModule => {
      if (isBuiltIn(target)) return { ...module, standard: true };
      const isNeeded = !isProvided && canNamePackage(target);
      const dependency = isNeeded ? dependencyOn(packageNameOf(target), importer.packages) : undefined;
      return dependency ? { ...module, dependency } : module;
    };
    const { modules, target } = (await this.byPackages(specifier, written, isRequired, importer)) ?? {};
    // An alias takes over once its file is written, so no manifest has to declare the package.
    if (modules) return meant && !isOutside(meant[0] ?? "") ? modules : modules.map((each) => asPackage(each, target));
    if (isBuiltIn(specifier) || packages.declares(name)) return [asPackage(outside(names))];

    const guessed = firstIn(conventional);
    if (guessed) return guessed;
    if (meant?.[0]?.includes("node_modules/")) return [asPackage(outside(names))];
    if (isProvided || isOutside(meant?.[0] ?? "")) return [outside(names)];
    const unwritten = meant ?? this.inKnownFolder(specifier, [...leads, ...conventional]);
    if (unwritten.length > 0) return lookup.placed(unwritten, importer, [written]);
    return [asPackage({ ...outside(names), unplaced: doubtAbout(specifier, importer) })];
  }

  /** Under `baseUrl` any name may be a path. `components/New` is taken for one where there is a folder `components`. */
  private inKnownFolder(specifier: string, leads: readonly Lead[]): Stems {
    const [, rest] = /^[^/]+(\/.+)/.exec(specifier) ?? [];
    if (rest === undefined) return [];
    return leads
      .flatMap(({ stems }) => stems)
      .filter((stem) => stem.endsWith(specifier) && this.places.hasFolder(stem.slice(0, -rest.length)));
  }

  private stem(folder: string, rest: string): string {
    return this.places.resolve(folder, rest) + (ENDS_AS_FOLDER.test(rest) ? "/" : "");
  }

  /** The folders of `rootDirs` are laid over each other. */
  private relative(specifier: string, { folder, config }: Importer): Stems {
    const path = this.stem(folder, specifier);
    const roots = stringsIn(config.options.rootDirs).map((root) => joinPath(root, "_").slice(0, -1));
    const [own] = roots.filter((root) => `${path}/`.startsWith(root)).sort((a, b) => b.length - a.length);
    if (own === undefined || isOutside(path)) return [path];
    return [path, ...roots.filter((root) => root !== own).map((root) => root + path.slice(own.length))];
  }

  /** By `paths`, or by `baseUrl` if no pattern of those fits. */
  private configured(specifier: string, { options, pathsBase, folder }: TsConfig): Lead {
    const [baseUrl] = stringsIn(options.baseUrl);
    const paths = recordOf(options.paths);
    const key = bestKey(Object.keys(paths), specifier);
    const stems = pathTargets(paths, specifier).map(
      (target) => pathIn(this.places, target, baseUrl ?? pathsBase, folder) + (target.endsWith("/") ? "/" : ""),
    );
    // A pattern for every name says nothing of this one.
    if (key !== undefined) return { stems, isAlias: key !== "*" };
    return { stems: baseUrl === undefined ? [] : [this.stem(baseUrl, specifier)], isAlias: false };
  }

  /** By `imports` in the nearest manifest, or as a package of the workspace. `target` is what `imports` makes of it. */
  private async byPackages(
    specifier: string,
    written: string,
    isRequired: boolean,
    importer: Importer,
  ): Promise<{ modules: ResolvedModule[]; target: string } | undefined> {
    const conditions = conditionsOf(importer, isRequired);
    const [own] = importer.packages;
    const imports = specifier.startsWith("#") ? recordOf(own?.values.imports) : {};
    const targets = [...packageTargets(imports, specifier, conditions), ...packageTargets(imports, specifier)];
    const [target = specifier] = targets;
    if (own && target.startsWith(".")) {
      const local = targets.filter((each) => each.startsWith("."));
      return { modules: this.lookup.placed(await this.sourcesIn(own, local), importer, [written]), target };
    }
    const names = [...outsideNames(target), ...(targets.length > 0 ? [written] : [])];
    const name = packageNameOf(target);
    const linked = await this.packages.linked(name, importer.packages);
    if (!linked || isOutside(linked.folder))
      return targets.length > 0 ? { modules: [outside(names)], target } : undefined;
    const entries = entriesOf(linked, `.${target.slice(name.length)}`, importer.isLegacy ? undefined : conditions);
    const declared = await this.sourcesIn(linked, entries.declared);
    const stems = [...declared, ...(await this.sourcesIn(linked, entries.others))];
    return { modules: this.lookup.placed(stems, importer, names, declared), target };
  }

  /** Source comes before build output, even where that is committed. */
  private async sourcesIn({ folder }: Package, targets: readonly string[]): Promise<Stems> {
    const { options = {}, include = [] } = (await this.configs.at(joinPath(folder, "tsconfig.json"))) ?? {};
    const inside = (paths: unknown): string[] =>
      stringsIn(paths).map((path) => path.slice(joinPath(folder, "_").length - 1));
    const [outDir] = inside(options.outDir);
    const rootDirs = inside([options.rootDir, ...include.map((glob) => glob.replace(/\/?[^/]*[*?].*/s, ""))]);
    return targets
      .map((target) => resolvePath("", target))
      .flatMap((target) => [...sourcesOfOutput(target, outDir, rootDirs), target])
      .map((path) => (path === "" ? `${folder}/` : resolvePath(folder, path)));
  }

  /** What tools other than the compiler make of it: a framework, a test runner, or a bundler that starts at the app. */
  private conventional(specifier: string, { apps, config, nearest, packages }: Importer): Lead[] {
    return [
      ...apps.map(({ folder, paths, isCertain }) => ({
        stems: pathTargets(paths, specifier).map((target) => this.stem(folder, target)),
        isAlias: isCertain,
      })),
      ...(nearest === config ? [] : [this.configured(specifier, nearest)]),
      this.fromTop(specifier, packages[0]?.folder ?? ""),
    ];
  }

  /** To Vite, `/a` is in the app or among its public files. Many tools let `src/a` start at the app too. */
  private fromTop(specifier: string, home: string): Lead {
    if (specifier.startsWith("src/")) return { stems: [this.stem(home, specifier)], isAlias: false };
    const [, top] = /^\/([^/]+)/.exec(specifier) ?? [];
    if (top === undefined) return { stems: [], isAlias: false };
    const bases = [".", "public", "static"];
    const fitting = bases.filter((base) => this.places.hasFolder(this.places.resolve(home, joinPath(base, top))));
    const isAsset = /\.\w+$/.test(specifier) && !isScript(specifier);
    const ordered = new Set([...fitting, ...(isAsset ? ["public"] : []), ...bases]);
    return {
      stems: [...ordered].map((base) => this.stem(home, base + specifier)),
      isAlias: fitting.length > 0 || isAsset,
    };
  }
}

function aliasedBy(leads: readonly Lead[]): Stems | undefined {
  return leads.find(({ stems, isAlias }) => isAlias && stems.length > 0)?.stems;
}

/** The module of an installed package that an alias leads to. A path to its types leaves its code where it is. */
function installedAt(stems: Stems = []): string | undefined {
  return /(?:^|\/)node_modules\/(?!@types\/|.*\/node_modules\/)(.+)/.exec(stems[0] ?? "")?.[1];
}
