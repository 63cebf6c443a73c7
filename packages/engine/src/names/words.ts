// Which uses need to be read at all. This saves time in a large sweep, and changes no result.
import {
  type ExportFacts,
  type FactKind,
  isSource,
  type Language,
  type Origin,
  type ResolvedModule,
  type Wanted,
} from "@lehre/schema";
import { type GraphSettings, resolverOf } from "../graph/resolve.ts";
import { filesMentioning } from "../tree/text.ts";
import type { Tree } from "../tree/tree.ts";

/** What a check says of the uses that it can find. */
export interface Words {
  /** Each such use has one of these within a name on its way. An empty one is in all. */
  readonly words: readonly string[];
  /** Whether it is about all that is in this module of the project, whatever that is called. */
  coversModule(module: ResolvedModule, language: Language): boolean;
}

// With fewer files, it takes less time to read all their uses than to learn what the tree renames.
const MIN_FILES = 20;
const MAX_WORDS = 300;

/** Gives the kinds of facts to ask of each of the `paths`, in place of all their uses. `read` reads them
 * with some kinds and all else that is wanted, so that most are parsed only once. */
export async function usesWanted(
  checks: readonly Words[],
  paths: readonly string[],
  read: (kinds: readonly FactKind[]) => Promise<unknown>,
  tree: Tree,
  settings: GraphSettings,
): Promise<(path: string) => readonly FactKind[]> {
  const own = [...new Set(checks.flatMap(({ words }) => words))].sort();
  const all = (): FactKind[] => ["uses"];
  if (paths.length < MIN_FILES || own.includes("")) return all;
  const sources = (await tree.files()).filter((path) => isSource(tree.languages, path));
  if (paths.length * 100 < sources.length) return all;
  for (const language of tree.languages.filter(({ hasRoots }) => hasRoots)) {
    const modules = (await resolverOf(tree, settings, language)).modules();
    if (modules.some((module) => checks.some((check) => check.coversModule(module, language)))) return all;
  }

  const kindsOf = (words: readonly string[]): FactKind[] => words.map((word) => `word ${word}` as const);
  await read(kindsOf(own));
  const more = renamings(own, await exportsIn(tree, sources, settings.importFacts));
  if (!more) return all;
  const concerned = new Set(await filesMentioning(tree, paths, more));
  const [plain, wider] = [kindsOf(own), kindsOf([...own, ...more])];
  return (path) => (concerned.has(path) ? wider : plain);
}

async function exportsIn(tree: Tree, paths: readonly string[], wanted: Wanted): Promise<ExportFacts[]> {
  const facts = await tree.facts(paths, wanted);
  return [...facts.values()].flatMap((each) => (each.status === "read" && each.exports) || []);
}

/** The other names under which files pass on what has one of the words. Undefined if there is no short list of them. */
function renamings(words: readonly string[], exports: readonly ExportFacts[]): string[] | undefined {
  const textOf = (origin: Origin): string =>
    origin.kind === "import" ? `${origin.module} ${origin.path}` : origin.name;
  const passed = exports
    .flatMap(({ names }) => names)
    .flatMap(({ name, origins }) => origins.map((origin) => ({ name, text: textOf(origin) })))
    .filter(({ name, text }) => name !== text);
  const stars = exports.flatMap((each) => each.stars);
  const known = [...words];
  for (const word of known) {
    // An importer calls a default export what it likes.
    if (known.length > MAX_WORDS || "default".includes(word) || stars.some((module) => module.includes(word)))
      return undefined;
    for (const { name, text } of passed)
      if (text.includes(word) && !known.some((each) => name.includes(each))) known.push(name);
  }
  return known.slice(words.length).sort();
}
