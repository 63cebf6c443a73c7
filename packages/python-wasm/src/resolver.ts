import type { Resolver } from "@lehre/schema";
import { PythonModules } from "./modules.ts";

export function pythonResolver(files: readonly string[], roots: readonly string[]): Resolver {
  const modules = new PythonModules(files, roots);
  return {
    resolve: async (importer, imports) => modules.resolve(importer, imports),
    // A manifest counts by being there. Its text is never read.
    faultsFor: () => new Map(),
    blindSpotsOf: async () => [],
    modules: () => modules.all(),
    missingRoot: (importer, name) => modules.missingRootFor(importer, name),
  };
}
