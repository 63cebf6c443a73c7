import {
  baseNameOf,
  folderOf,
  foldersUpFrom,
  isPythonPath,
  isScriptPath,
  isSourcePath,
  outlineOf,
  type ResolvedModule,
  type SourceFacts,
} from "@lehre/schema";
import type { Policy } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { isManifest, locationOf, type PythonModules } from "../resolve/python.ts";
import type { Transition } from "./change.ts";

const SCRIPT_CONFIG = /(?:package|[jt]sconfig)\.json$/;

/**
 * Those of the `candidates` with an import that means something else once source files have come or gone.
 * The new files may be left out: they are judged anyway.
 */
export async function redirectedAmong(
  candidates: readonly string[],
  policy: Policy,
  { before, after, createdOrDeleted }: Transition,
): Promise<readonly string[]> {
  // A `setup.py` makes a source root, and with it new names for every module below.
  if (createdOrDeleted.some(isManifest)) return candidates;
  const sources = createdOrDeleted.filter(isSourcePath);
  const [then, now] = [await resolverOf(before, policy), await resolverOf(after, policy)];
  const files = await after.files();
  const words = locationsAtStake(sources, files).map(baseNameOf);
  const present = new Set(sources.length > 1 ? files : files.filter((path) => path === sources[0]));
  const sides = [
    { resolver: now, targets: sources.filter((path) => present.has(path)) },
    { resolver: then, targets: sources.filter((path) => !present.has(path)) },
  ].filter(({ targets }) => targets.length > 0);

  function isRedirected(path: string, facts: SourceFacts): boolean {
    const outline = outlineOf(facts);
    const written = outline && now.python.wordsOf(path, outline);
    if (written !== null && !words.some((word) => hasWord(written, word))) return false;
    const meaningIn = (modules: PythonModules): string =>
      JSON.stringify(
        modules
          .resolve(path, facts.imports)
          .map(({ targets }) => targets.map(({ module, member }) => [module, member].map(essenceOf))),
      );
    return meaningIn(then.python) !== meaningIn(now.python);
  }

  const redirected = new Set<string>();
  const scripts = new Map<string, SourceFacts>();
  const asked = words.length > 0 ? candidates : candidates.filter(isScriptPath);
  // Where no configuration gives files other names, a script reaches a Python file only by its own.
  const isPlain = sources.every(isPythonPath) && !files.some((path) => SCRIPT_CONFIG.test(path));
  const mayLeadThere = (facts: SourceFacts): boolean => !isPlain || (outlineOf(facts)?.includes(".py") ?? true);
  for (const [path, facts] of await after.facts(asked)) {
    if (facts.status !== "read" || sources.includes(path)) continue;
    if (!isScriptPath(path) && isRedirected(path, facts)) redirected.add(path);
    else if (isScriptPath(path) && mayLeadThere(facts)) scripts.set(path, facts);
  }
  // A script's import takes the first file that exists, so it changes only if that is one of these.
  for (const { resolver, targets } of scripts.size > 0 ? sides : [])
    for (const path of await (await resolver.scripts()).importersOf(targets, scripts)) redirected.add(path);
  return asked.filter((path) => redirected.has(path));
}

function hasWord(text: string, word: string): boolean {
  const isBoundary = (at: number): boolean => !/\w/.test(text.charAt(at));
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (word === "" || (isBoundary(at - 1) && isBoundary(at + word.length))) return true;
  return false;
}

/** The places where a Python module or package may come, go or get another file. */
function locationsAtStake(sources: readonly string[], files: readonly string[]): string[] {
  const own = sources.filter(isPythonPath).map(locationOf);
  const folders = new Set(own.flatMap((location) => foldersUpFrom(folderOf(location)).slice(0, -1)));
  const staysAPackage = (folder: string): boolean => {
    const lead = `${folder}/`;
    return files.some((path) => path.startsWith(lead) && isPythonPath(path) && !sources.includes(path));
  };
  return [...new Set([...own, ...[...folders].filter((folder) => !staysAPackage(folder))])];
}

function essenceOf(module: ResolvedModule | undefined): string {
  return module ? `${module.found} ${module.id} ${module.paths}` : "";
}
