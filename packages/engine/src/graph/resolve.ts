import {
  type Language,
  type Layout,
  languageOf,
  type Matcher,
  type MissingFacts,
  type ResolvedImport,
  type Resolver,
  type SourceFacts,
  type Wanted,
} from "@lehre/schema";
import type { Tree } from "../tree/tree.ts";

/** What a ruleset says of the import graph. */
export interface GraphSettings extends Layout {
  /** Of the ruleset. */
  readonly version: number;
  /** The facts that imports are read with. They are the same for all rules, so that no file is parsed twice. */
  readonly importFacts: Wanted;
  /** Whether rules and units cover a file at all. */
  readonly governs: Matcher;
}

export interface Resolution {
  readonly imports: readonly ResolvedImport[];
  /** The configuration files that they depend on, and that could not be read. */
  readonly faults: ReadonlyMap<string, MissingFacts>;
}

interface Known {
  readonly resolver: Promise<Resolver>;
  readonly files: Map<string, Resolution & { readonly facts: SourceFacts }>;
}

// A tree never changes, so what has been resolved in it holds for as long as it is kept.
const known = new WeakMap<Tree, Map<string, Known>>();

async function knownOf(tree: Tree, settings: GraphSettings, language: Language): Promise<Known> {
  const alike = await tree.resolvesLike?.(language);
  if (alike) return knownOf(alike, settings, language);
  const all = known.get(tree) ?? new Map<string, Known>();
  const key = JSON.stringify([language.id, settings.roots, settings.aliases]);
  const own = all.get(key) ?? { resolver: language.resolver(tree, settings), files: new Map() };
  known.set(tree, all.set(key, own));
  return own;
}

export async function resolverOf(tree: Tree, settings: GraphSettings, language: Language): Promise<Resolver> {
  return (await knownOf(tree, settings, language)).resolver;
}

const NOTHING: Resolution = { imports: [], faults: new Map() };

/** What the imports of one file name. To keep that for a later call costs memory, which only a graph has to spend. */
export async function resolveFile(
  tree: Tree,
  settings: GraphSettings,
  path: string,
  facts: SourceFacts,
  keeps = true,
): Promise<Resolution> {
  const language = languageOf(tree.languages, path);
  if (!language || facts.imports.length === 0) return NOTHING;
  const own = await knownOf(tree, settings, language);
  const old = own.files.get(path);
  if (old?.facts === facts) return old;
  const resolver = await own.resolver;
  const resolution = { facts, imports: await resolver.resolve(path, facts.imports), faults: resolver.faultsFor(path) };
  if (keeps) own.files.set(path, resolution);
  return resolution;
}
