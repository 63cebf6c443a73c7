import type { MatchFacts } from "./code-facts.ts";
import { LehreError } from "./errors.ts";
import type { Facts, ImportedName, ImportFact, MissingFacts } from "./facts.ts";
import type { ResolvedImport, ResolvedModule } from "./imports.ts";

/**
 * `erasure` is the `keptBy` of imports. `word WORD` asks for some of the `uses`: at least those that have the word
 * within their name, a member, or the module or path of an origin. `match RULE` asks what an ast-grep rule finds, by its JSON.
 */
export type FactKind =
  "imports" | "erasure" | "constructs" | "uses" | "definitions" | "exports" | `word ${string}` | `match ${string}`;

/** Whether facts that were read with some kinds answer for these. All uses include those with a word. */
export function answersFor(has: (kind: FactKind) => boolean, wanted: Wanted): boolean {
  for (const kind of wanted) if (!has(kind) && !(kind.startsWith("word ") && has("uses"))) return false;
  return true;
}

/** The rest of each wanted kind that starts so. */
export function wantedAfter(start: "word" | "match", wanted: Wanted): string[] {
  return [...wanted].flatMap((kind) => (kind.startsWith(`${start} `) ? kind.slice(start.length + 1) : []));
}

/** The kinds of facts that some rule needs. Suppressions are always read. */
export type Wanted = ReadonlySet<FactKind>;

export interface SourceFile {
  readonly path: string;
  readonly content: Uint8Array;
}

/** One state of a project's files. */
export interface Files {
  /** Those that a sweep sees, sorted. */
  files(): Promise<readonly string[]>;
  /** Of any file, listed or not. Empty for one that does not exist or cannot be read. */
  lines(path: string): Promise<readonly string[]>;
  /** Files in memory have none. */
  readonly surroundings?: () => Promise<Surroundings>;
}

/** What lies around and between the listed files. A path above the project starts with `../`. */
export interface Surroundings {
  /** The names of the folders that lead down to the project, so that a path which leaves it can come back. */
  readonly place: string;
  /** The folders above the project that are in its repository, nearest first: `..`, `../..`. */
  readonly above: readonly string[];
  /** Where each listed link leads. */
  readonly links: ReadonlyMap<string, string>;
  /** Whether a file exists although it is not listed, as one that git ignores does. */
  hasUnlisted(path: string): boolean;
}

/** A specifier that only a bundler knows. `to` is null for a virtual module. */
export interface Alias {
  readonly from: string;
  readonly to: string | null;
  /** The importers that it holds for. Empty for all. */
  readonly paths: readonly string[];
}

/** What a ruleset says of where imports lead. */
export interface Layout {
  readonly roots: readonly string[];
  readonly aliases: readonly Alias[];
}

/** All that lehre knows of one language. The object is cheap to load: its parser loads when a file is first read. */
export interface Language {
  readonly id: string;
  /** For messages. */
  readonly name: string;
  /** With their dots. */
  readonly extensions: readonly string[];
  /** Whether its modules have dotted names that count from source roots, such as the ruleset's `roots`. */
  readonly hasRoots: boolean;
  /** Patterns for the names of test files, and of other files that are no part of a product. Mining draws no rule from them. */
  readonly testFiles: readonly string[];
  readonly toolFiles: readonly string[];
  /** Whether a change of this file can alter what a name means, as one of tsconfig.json or pyproject.toml can. */
  isConfig(path: string): boolean;
  /** The same for a source file that is one only by what it says, so that an ordinary edit of it stays cheap. */
  isConfigIn?(files: Files, path: string): Promise<boolean>;
  /** Whether an import can lead to this file, so that its coming or going can alter what a name means. */
  isImportable(path: string): boolean;
  /** Whether the file is its folder's own module, and so no sibling of the files beside it. */
  standsForFolder(path: string): boolean;
  /** The text of a file, with `\n` for each line ending, numbered as its facts are. Empty if it cannot be decoded. */
  decode(content: Uint8Array): string;
  /** Never rejects. Whether a file can be read does not depend on what is wanted; a list that is not wanted may be empty. */
  read(file: SourceFile, wanted: Wanted): Promise<Facts>;
  /** What each ast-grep rule finds in a file that can be read. A rule is the JSON of `{rule, constraints, utils}`. Never rejects. */
  match?(file: SourceFile, rules: readonly string[]): Promise<MatchFacts[]>;
  /** Names through which a global can be reached, such as `window`. */
  readonly globalObjects?: readonly string[];
  /** By their ids, the standard modules that are also a global. */
  readonly globalModules?: Readonly<Record<string, string>>;
  /** Whether the `stars` of a file bring names into it, and do not only pass them on. */
  readonly starsBind?: boolean;
  /** The direct bases of a built-in error class. Empty for any other name. */
  builtInBases?(name: string): readonly string[];
  resolver(files: Files, layout: Layout): Promise<Resolver>;
  /** The `id` that an import of this file resolves to. */
  moduleId(path: string): string;
  /** The library that a module outside the tree belongs to, by the module's `id`. */
  libraryOf(id: string): string;
  /** What a file in `folder` would write to import a file of the project. Undefined if it cannot. */
  specifierOf(folder: string, file: string): string | undefined;
  /** The text of a file at `path` that imports this, for a rule's example. */
  importStatement(specifier: string, path: string): string;
}

/** What the imports of one language name, in one state of the project. */
export interface Resolver {
  resolve(importer: string, imports: readonly ImportFact[]): Promise<readonly ResolvedImport[]>;
  /** The configuration files that could not be read, of those that the importer's resolved imports depend on. */
  faultsFor(importer: string): ReadonlyMap<string, MissingFacts>;
  /** In plain words, the ways in which this file can import without a statement. */
  blindSpotsOf(importer: string): Promise<readonly string[]>;
  /** Every module of the project, with the names that it has for any importer. */
  modules(): readonly ResolvedModule[];
  /** Whether a dotted name is that of a module, and not of something in one. Undefined if that cannot be known. */
  isModule?(name: string): boolean | undefined;
  /** A folder that the name is plainly meant to start from, although it is no root. */
  missingRoot(importer: string, name: ImportedName): string | undefined;
}

export function isWrittenIn({ extensions }: Language, path: string): boolean {
  return extensions.some((extension) => path.endsWith(extension));
}

export function languageOf(languages: readonly Language[], path: string): Language | undefined {
  return languages.find((language) => isWrittenIn(language, path));
}

export function isSource(languages: readonly Language[], path: string): boolean {
  return languageOf(languages, path) !== undefined;
}

/** A file that can say what the imports of others name. It may be source as well, as `setup.py` is. */
export function isConfiguration(languages: readonly Language[], path: string): boolean {
  return languageOf(languages, path)?.isConfig(path) ?? true;
}

/** A rule on a language that is missing must not pass for kept. */
export function languageNamed(languages: readonly Language[], id: string): Language {
  const language = languages.find((each) => each.id === id);
  if (!language) throw new LehreError("usage", `the ruleset needs the language ${id}, which the tree was not given`);
  return language;
}
