import {
  type Files,
  folderOf,
  foldersUpFrom,
  type ImportFact,
  joinPath,
  type Layout,
  type ResolvedImport,
  type ResolvedModule,
  type Resolver,
} from "@lehre/schema";
import { isScript, scriptId } from "../names.ts";
import { withErasure } from "./erasure.ts";
import { autoImportsIn } from "./frameworks.ts";
import { type Importer, Importers } from "./importers.ts";
import { Packages } from "./packages.ts";
import { isAbove, Places } from "./places.ts";
import { Specifiers } from "./specifiers.ts";
import { TsConfigs } from "./tsconfig.ts";

/** What the imports of TypeScript and JavaScript files name. */
export async function scriptResolver(tree: Files, { aliases }: Layout): Promise<Resolver> {
  const places = await Places.of(tree);
  const packages = await Packages.of(tree, places);
  const configs = new TsConfigs(tree, places, packages);
  const importers = new Importers(tree, places, packages, configs, aliases);
  const specifiers = new Specifiers(places, packages, configs);
  const resolved = new Map<string, Importer>();
  const known = new Map<Importer, Map<string, readonly ResolvedModule[]>>();

  async function resolveOne(path: string, importer: Importer, read: ImportFact): Promise<ResolvedImport> {
    const [{ module: specifier = "", required = false } = {}] = read.names;
    const [own, key] = [
      known.get(importer) ?? new Map<string, readonly ResolvedModule[]>(),
      `${required} ${specifier}`,
    ];
    const modules =
      own.get(key) ??
      (await specifiers.modulesNamed(specifier, required, importer)).map((each) =>
        withPackageNames(each, importer, packages),
      );
    known.set(importer, own.set(key, modules));
    const fact = withErasure(read, importer.config);
    // Types come from the compiler's file alone. A platform's file that imports the plain one does not mean itself.
    const reached = modules.filter(({ paths }, at) => at === 0 || (!fact.typeOnly && paths[0] !== path));
    return { fact, targets: reached.map((module) => ({ module })) };
  }

  return {
    async resolve(path, imports) {
      const importer = await importers.of(path);
      resolved.set(path, importer);
      const all: ResolvedImport[] = [];
      for (const fact of imports) all.push(await resolveOne(path, importer, fact));
      return all;
    },
    faultsFor(path) {
      const { config, importMap, packages: [own] = [] } = resolved.get(path) ?? {};
      const faults = new Map([...(config?.faults ?? []), ...(importMap?.faults ?? []), ...packages.faults]);
      return own?.fault ? faults.set(joinPath(own.folder, "package.json"), own.fault) : faults;
    },
    async blindSpotsOf(path) {
      const importer = await importers.of(path);
      return autoImportsIn(importer.packages, importer.apps);
    },
    modules: () =>
      [...places.files].filter(isScript).map((path) => {
        const [owner] = packages.above(folderOf(path));
        const names = typeof owner?.values.name === "string" ? [owner.values.name] : [];
        const isNested = names.length > 0 && owner?.folder !== "" && !isAbove(owner?.folder ?? "");
        return { id: scriptId(path), names, ...(isNested && { throughPackage: names }), paths: [path], found: "file" };
      }),
    missingRoot: () => undefined,
  };
}

/** A file of another package, reached by a path or an alias, also goes by that package's name. */
function withPackageNames(module: ResolvedModule, { folder }: Importer, packages: Packages): ResolvedModule {
  const [owner] = module.paths.slice(0, 1).flatMap((path) => packages.above(folderOf(path)));
  const name = owner?.values.name;
  if (!owner || typeof name !== "string" || module.names.includes(name)) return module;
  if (isAbove(owner.folder) || foldersUpFrom(folder).includes(owner.folder)) return module;
  const subpath = module.id.slice(owner.folder.length);
  return { ...module, throughPackage: [name, name + subpath, name + subpath.replace(/^\/src(?=\/|$)/, "")] };
}
