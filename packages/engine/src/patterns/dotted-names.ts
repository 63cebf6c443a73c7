// Patterns such as `shop.db.*`.

import {
  didYouMean,
  dottedMatcher,
  type FieldPath,
  isWrittenIn,
  type Language,
  type Matcher,
  STANDARD_LIBRARY,
} from "@lehre/schema";
import { loadGraph } from "../graph/load.ts";
import { resolverOf } from "../graph/resolve.ts";
import type { Tree } from "../tree/tree.ts";
import { needsVersion, OF_THE_TREE, type PatternList, plainStart, type Selector, type WarningContext } from "./list.ts";
import { namesMember, notAModule } from "./not-modules.ts";

export function dottedNames(field: FieldPath, patterns: readonly string[], language: Language): PatternList {
  return {
    field,
    patterns,
    selector: selectorFor(language),
    async warning(pattern, context) {
      if (pattern === STANDARD_LIBRARY) return needsVersion(context.settings);
      const names = known.get(context.tree) ?? (await namesIn(context, language));
      known.set(context.tree, names);
      if (!names.imported.has(pattern) && (await namesMember(pattern, language, context)))
        return notAModule(pattern, context);
      return (
        misspelt(pattern, names, language) ??
        tooNarrow(pattern, patterns, names, context) ??
        missing(pattern, names, context)
      );
    },
  };
}

function moduleMatcher(patterns: readonly string[]): Matcher {
  const matches = dottedMatcher(patterns, OF_THE_TREE);
  return (name) => matches({ names: [name], paths: [] });
}

function selectorFor(language: Language): Selector {
  return {
    async targets(tree, _patterns, { settings }) {
      const modules = (await resolverOf(tree, settings, language)).modules();
      const namesOf = new Map(modules.map(({ id, names }) => [id, names]));
      const files = (await tree.files()).filter((path) => isWrittenIn(language, path));
      return files.map((path) => ({ path, names: namesOf.get(language.moduleId(path)) ?? [] }));
    },
    matcher(pattern) {
      const matches = moduleMatcher([pattern]);
      // `db.pool.connect` is about the file of `db.pool`.
      const owner = /^(.+)\.\w+$/.exec(pattern)?.[1];
      return ({ path, names }) =>
        names.some((name) => matches(name) || (name === owner && !language.standsForFolder(path)));
    },
  };
}

interface Names {
  /** Every dotted name of every module in the tree. */
  readonly existing: readonly string[];
  /** Modules that a statement imports, with the place of one such statement. */
  readonly imported: ReadonlyMap<string, string>;
  /** Every `a.b.c` of a `from a.b import c`. */
  readonly members: readonly string[];
}

const known = new WeakMap<Tree, Names>();

async function namesIn({ tree, settings }: WarningContext, language: Language): Promise<Names> {
  const graph = await loadGraph({ covers: (path) => isWrittenIn(language, path) }, settings, tree);
  const imported = new Map<string, string>();
  const members = new Set<string>();
  for (const { from, fact, target } of graph.sources.flatMap(graph.edgesOf)) {
    for (const name of target.module.names) if (!imported.has(name)) imported.set(name, `${from}:${fact.span.line}`);
    for (const name of target.member?.names ?? []) members.add(name);
  }
  const existing = (await resolverOf(tree, settings, language)).modules().flatMap(({ names }) => names);
  return { existing, imported, members: [...members] };
}

function misspelt(pattern: string, { existing, imported }: Names, { extensions }: Language): string | undefined {
  const extension = extensions.find((each) => pattern.endsWith(each)) ?? "";
  const isOdd = extension !== "" || /[/\\\s]|\.$/.test(pattern);
  if (!isOdd || existing.includes(pattern) || imported.has(pattern)) return undefined;
  const dotted = pattern
    .slice(0, pattern.length - extension.length)
    .replace(/\s/g, "")
    .replace(/[/\\]/g, ".")
    .replace(/^\.+/, "")
    .replace(/\.$/, ".*");
  return `is not a dotted module name; write ${JSON.stringify(dotted)}`;
}

/** Another entry of the list may cover what this one misses. */
function tooNarrow(
  pattern: string,
  list: readonly string[],
  { existing, imported }: Names,
  { settings }: WarningContext,
): string | undefined {
  if (plainStart(pattern) !== pattern) return undefined;
  const isCovered = moduleMatcher(list);
  const isMissed = (name: string): boolean => name.startsWith(`${pattern}.`) && !isCovered(name);
  // From version 3, the name of a library covers all that is in it.
  const isCovering = settings.version >= 3 && !existing.includes(pattern);
  const below = isCovering ? undefined : [...imported].find(([name]) => isMissed(name));
  if (below) return `does not match ${below[0]}, imported at ${below[1]}; "${pattern}.*" would`;
  const inside = existing.find(isMissed);
  return inside && `does not match ${inside}, which is in that package; "${pattern}.*" would`;
}

function missing(pattern: string, { existing, members }: Names, { isBuilt }: WarningContext): string | undefined {
  const [topLevel = ""] = pattern.split(".");
  const matches = moduleMatcher([pattern]);
  if (!isBuilt || !existing.includes(topLevel) || existing.some(matches) || members.some(matches)) return undefined;
  const stem = pattern.replace(/\.\*$/, "");
  const suggestions = existing.map((name) => name + pattern.slice(stem.length));
  return `matches no module of the first-party package ${topLevel}${didYouMean(pattern, suggestions)}`;
}
