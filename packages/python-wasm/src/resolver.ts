import type { Files, ImportTarget, ResolvedImport, Resolver } from "@lehre/schema";
import { PythonModules } from "./modules.ts";
import { isStub } from "./paths.ts";
import { manifestFaults } from "./resolve/faults.ts";
import { Targets } from "./resolve/targets.ts";

export async function pythonResolver(files: Files, roots: readonly string[]): Promise<Resolver> {
  const modules = await PythonModules.of(files, roots);
  const targets = new Targets(modules, await files.files(), roots);
  const faultsOf = manifestFaults(modules.manifests, modules.locations);
  const libraries = new Map<string, string[]>();
  return {
    async resolve(importer, imports) {
      const resolved: ResolvedImport[] = [];
      for (const fact of imports) {
        const found: ImportTarget[] = [];
        for (const name of fact.names) found.push(await targets.of(importer, name));
        // A stub never runs.
        resolved.push({ fact: isStub(importer) ? { ...fact, typeOnly: true } : fact, targets: found });
      }
      libraries.set(
        importer,
        resolved.flatMap((each) => each.targets.flatMap(libraryOf)),
      );
      return resolved;
    },
    faultsFor: (importer) => faultsOf(importer, libraries.get(importer) ?? []),
    blindSpotsOf: async () => [],
    modules: () => modules.all(),
    isModule: (name) => modules.isModule(name),
    missingRoot: (importer, name) => modules.missingRootFor(importer, name),
  };
}

function libraryOf({ module }: ImportTarget): string[] {
  return module.paths.length > 0 || module.standard ? [] : module.id.split(".", 1);
}
