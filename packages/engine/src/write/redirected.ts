import { type Facts, isPythonPath, isScriptPath, isSourcePath, type ResolvedModule } from "@lehre/schema";
import type { Policy } from "../policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { isManifest, locationOf, type PythonModules } from "../resolve/python.ts";
import { baseNameOf, foldersUpFrom } from "../tree.ts";
import type { Transition } from "./change.ts";

/** Those of the `candidates` with an import that means something else once source files have come or gone. */
export async function redirectedAmong(
  candidates: readonly string[],
  policy: Policy,
  { before, after, createdOrDeleted }: Transition,
): Promise<readonly string[]> {
  // A `setup.py` makes a source root, and with it new names for every module below.
  if (createdOrDeleted.some(isManifest)) return candidates;
  const sources = createdOrDeleted.filter(isSourcePath);
  const [then, now] = [await resolverOf(before, policy), await resolverOf(after, policy)];
  const words = sources.some(isPythonPath) ? flippedLocations(sources, then.python, now.python).map(baseNameOf) : [];
  const present = new Set(await after.files());
  const sides = [
    { resolver: now, targets: sources.filter((path) => present.has(path)) },
    { resolver: then, targets: sources.filter((path) => !present.has(path)) },
  ].filter(({ targets }) => targets.length > 0);

  async function isRedirected(path: string, facts: Facts): Promise<boolean> {
    if (facts.status !== "read" || facts.imports.length === 0) return false;
    if (isScriptPath(path)) {
      // A script's import takes the first file that exists, so it changes only if that is one of these.
      for (const { resolver, targets } of sides)
        if (await (await resolver.scripts()).leadsTo(path, facts.imports, targets)) return true;
      return false;
    }
    const written = now.python.wordsOf(path, facts.imports);
    const meaningIn = (modules: PythonModules): string =>
      JSON.stringify(
        modules
          .resolve(path, facts.imports)
          .map(({ targets }) => targets.map(({ module, member }) => [module, member].map(essenceOf))),
      );
    return words.some((word) => written.includes(word)) && meaningIn(then.python) !== meaningIn(now.python);
  }

  const redirected: string[] = [];
  const asked = candidates.filter((path) => isScriptPath(path) || words.length > 0);
  for (const [path, facts] of await after.facts(asked)) if (await isRedirected(path, facts)) redirected.push(path);
  return redirected;
}

/** The places where a Python module or package comes, goes or gets another file. */
function flippedLocations(paths: readonly string[], then: PythonModules, now: PythonModules): string[] {
  const locations = new Set(paths.filter(isPythonPath).flatMap((path) => foldersUpFrom(locationOf(path))));
  return [...locations].filter((location) => essenceOf(then.at(location)) !== essenceOf(now.at(location)));
}

function essenceOf(module: ResolvedModule | undefined): string {
  return module ? `${module.found} ${module.id} ${module.paths}` : "";
}
