import {
  type Files,
  folderOf,
  foldersUpFrom,
  type ImportFact,
  joinPath,
  type MissingFacts,
  type ResolvedImport,
  type ResolvedModule,
  type Resolver,
  resolvePath,
} from "@lehre/schema";
import { packageNameOf, SCRIPT_EXTENSION, scriptId } from "../names.ts";
import { mapped, recordOf } from "./config.ts";
import { entriesOf, type Package, Packages } from "./packages.ts";
import { candidatesFor, outsideNames, sourcesOfOutput } from "./script-files.ts";
import { folderNamed, TsConfigs } from "./tsconfig.ts";

export async function scriptResolver(tree: Files): Promise<Resolver> {
  const files = await tree.files();
  return new ScriptResolver(tree, new Set(files), await Packages.of(tree, files));
}

/** Where an import may lead, best first. The first is where it would be, if it is still to be written. */
type Candidates = readonly string[];

const RELATIVE = /^\.\.?(?:\/|$)/;
const TYPESCRIPT = /\.[cm]?tsx?$/;

/** What the imports of TypeScript and JavaScript files name. */
class ScriptResolver implements Resolver {
  private readonly files: ReadonlySet<string>;
  private readonly packages: Packages;
  private readonly configs: TsConfigs;
  private readonly known = new Map<string, ResolvedModule>();

  constructor(tree: Files, files: ReadonlySet<string>, packages: Packages) {
    this.files = files;
    this.packages = packages;
    this.configs = new TsConfigs(tree, files, (name) => packages.named(name).map(({ folder }) => folder));
  }

  async resolve(importer: string, imports: readonly ImportFact[]): Promise<ResolvedImport[]> {
    const folder = folderOf(importer);
    const isTypeScript = TYPESCRIPT.test(importer);
    const resolved: ResolvedImport[] = [];
    for (const fact of imports) {
      const specifier = fact.names[0]?.module ?? "";
      const key = `${isTypeScript}${folder}\0${specifier}`;
      const module =
        this.known.get(key) ?? this.withPackageNames(await this.moduleNamed(specifier, folder, isTypeScript), folder);
      this.known.set(key, module);
      resolved.push({ fact, targets: [{ module }] });
    }
    return resolved;
  }

  faultsFor(importer: string): ReadonlyMap<string, MissingFacts> {
    const folder = folderOf(importer);
    const own = this.packages.around(folder);
    const faults = new Map([...(this.configs.known(folder)?.faults ?? []), ...this.packages.faults]);
    return own?.fault ? faults.set(joinPath(own.folder, "package.json"), own.fault) : faults;
  }

  modules(): ResolvedModule[] {
    return [...this.files]
      .filter((path) => SCRIPT_EXTENSION.test(path))
      .map((path) => {
        const owner = this.packages.around(folderOf(path));
        const names = typeof owner?.values.name === "string" ? [owner.values.name] : [];
        const isNested = names.length > 0 && owner?.folder !== "";
        return { id: scriptId(path), names, ...(isNested && { throughPackage: names }), paths: [path], found: "file" };
      });
  }

  async blindSpotsOf(): Promise<string[]> {
    return [];
  }

  missingRoot(): undefined {
    return undefined;
  }

  private async moduleNamed(specifier: string, folder: string, isTypeScript: boolean): Promise<ResolvedModule> {
    const plain = withoutQuery(specifier);
    const { paths = {}, baseUrl, pathsBase = "", home } = await this.configs.optionsFor(folder);
    const at = (path: string): Candidates => this.candidatesAt(path, isTypeScript, /(?:^|\/)\.{0,2}$/.test(plain));
    if (RELATIVE.test(plain)) return this.inTree(at(resolvePath(folder, plain)), [specifier]);

    const names = outsideNames(plain);
    const aliased = mapped(paths, plain).flatMap((target) => at(folderNamed(target, baseUrl ?? pathsBase, home)));
    const configured = [...aliased, ...(baseUrl === undefined ? [] : at(resolvePath(baseUrl, plain)))];
    if (configured.some((path) => this.files.has(path)))
      return this.inTree(configured, this.packages.named(names.at(-1)).length > 0 ? names : [specifier]);

    const own = this.packages.around(folder);
    const targets = plain.startsWith("#") ? mapped(recordOf(own?.values.imports), plain) : [];
    const local = targets.filter((target) => target.startsWith("."));
    if (own && local.length > 0) return this.inTree(await this.sourcesIn(own, local), [specifier]);
    if (targets[0] !== undefined) {
      const targetNames = [...outsideNames(targets[0]), specifier];
      return (await this.inWorkspace(targets[0], own, targetNames)) ?? outside(targetNames);
    }

    const linked = await this.inWorkspace(plain, own, names);
    if (linked) return linked;
    // An alias for every name says nothing of this one, and one into node_modules leads out of the tree.
    const isAlias =
      mapped({ ...paths, "*": [] }, plain).length > 0 &&
      !foldersUpFrom(aliased[0] ?? "").some((each) => each.endsWith("node_modules"));
    return isAlias ? this.inTree(aliased, [specifier]) : outside(names);
  }

  private async inWorkspace(
    specifier: string,
    importer: Package | undefined,
    names: readonly string[],
  ): Promise<ResolvedModule | undefined> {
    const name = packageNameOf(specifier);
    const linked = await this.packages.linked(name, importer);
    return (
      linked && this.inTree(await this.sourcesIn(linked, entriesOf(linked, `.${specifier.slice(name.length)}`)), names)
    );
  }

  private withPackageNames(module: ResolvedModule, importer: string): ResolvedModule {
    const [path] = module.paths;
    const owner = path === undefined ? undefined : this.packages.around(folderOf(path));
    const name = owner?.values.name;
    if (
      !owner ||
      typeof name !== "string" ||
      module.names.includes(name) ||
      foldersUpFrom(importer).includes(owner.folder)
    )
      return module;
    const subpath = module.id.slice(owner.folder.length);
    return { ...module, throughPackage: [name, name + subpath, name + subpath.replace(/^\/src(?=\/|$)/, "")] };
  }

  private candidatesAt(path: string, isTypeScript: boolean, isFolder: boolean): Candidates {
    const direct = candidatesFor(path, isTypeScript, isFolder);
    const main = this.packages.at(path)?.values.main;
    return typeof main === "string" ? [...direct, ...candidatesFor(resolvePath(path, main), isTypeScript)] : direct;
  }

  /** Source comes before build output, even where that is committed. */
  private async sourcesIn({ folder }: Package, targets: readonly string[]): Promise<Candidates> {
    const options = await this.configs.optionsFor(folder);
    const inside = (path: string | undefined): string[] =>
      path !== undefined && options.home === folder ? [path.slice(folder === "" ? 0 : folder.length + 1)] : [];
    const [outDir] = inside(options.outDir);
    const rootDirs = [options.rootDir, ...(options.included ?? [])].flatMap(inside);
    return targets
      .map((target) => resolvePath("", target))
      .flatMap((target) => [...sourcesOfOutput(target, outDir, rootDirs), target])
      .flatMap((path) => candidatesFor(joinPath(folder, path), true));
  }

  private inTree(candidates: Candidates, names: readonly string[]): ResolvedModule {
    const file = candidates.find((path) => this.files.has(path));
    if (file !== undefined) return { id: scriptId(file), names, paths: [file], found: "file" };
    const id = scriptId(candidates[0] ?? "");
    if (id.startsWith("../") || /(?:^|\/)node_modules\//.test(id))
      return outside([...outsideNames(id.replace(/.*node_modules\//, "")), ...names]);
    return { id, names, paths: candidates.filter((path) => scriptId(path) === id), found: "nothing" };
  }
}

function outside(names: readonly string[]): ResolvedModule {
  return { id: names[0] ?? "", names, paths: [], found: "nothing" };
}

/** Bundlers take options after a question mark. */
function withoutQuery(specifier: string): string {
  return specifier.replace(/\?.*/s, "");
}
