import type { DefinitionFact, ExportFacts, MatchFacts, UseFact } from "./code-facts.ts";
import type { Span } from "./spans.ts";

export type { Span };

export const CONSTRUCTS = [
  "bare-except",
  "broad-except",
  "wildcard-import",
  "mutable-default-arg",
  "global-statement",
  "print-call",
  "assert-statement",
] as const;

/** Python's, from version 3 of the ruleset. */
export const LATER_CONSTRUCTS = ["deferred-import", "relative-import", "swallowed-exception"] as const;

export const JS_CONSTRUCTS = [
  "any",
  "type-assertion",
  "non-null-assertion",
  "enum",
  "class",
  "interface",
  "namespace",
  "default-export",
  "wildcard-export",
  "ts-ignore",
  "empty-catch",
] as const;

export type PythonConstruct = (typeof CONSTRUCTS | typeof LATER_CONSTRUCTS)[number];
export type ScriptConstruct = (typeof JS_CONSTRUCTS)[number];
export type Construct = PythonConstruct | ScriptConstruct;

/** One module that a statement names. `from a import b, c` has two: `a` with `b`, and `a` with `c`. */
export interface ImportedName {
  /** As written, with its leading dots when relative. */
  readonly module: string;
  readonly member?: string;
  /** The dots count from the importing module, not from its package: `import_module(".a", __name__)`. */
  readonly fromSelf?: true;
  /** By `require`, for which a package may name another file than for `import`. */
  readonly required?: true;
}

export interface ImportFact {
  readonly span: Span;
  readonly names: readonly ImportedName[];
  /** As read, whether it says so itself. Once resolved, whether it is gone at run time. */
  readonly typeOnly: boolean;
  /** It does not run as its file loads: it is in a function, or is `lazy` or `import()`. */
  readonly deferred?: true;
  /** Present if the compiler erases the import, unless it is set to keep one of these. */
  readonly keptBy?: readonly Keeper[];
}

/**
 * What a compiler can be set to keep: every import that is no `import type`, each name that is not marked `type`,
 * the types in decorated signatures, and a name that JSX is compiled to, such as `jsx React`.
 */
export type Keeper = "statements" | "names" | "decorator-metadata" | `jsx ${string}`;

export interface ConstructFact {
  readonly span: Span;
  readonly name: Construct;
}

/** A `lehre: allow` comment. */
export interface SuppressionFact {
  readonly span: Span;
  readonly rules: readonly string[];
  /** Empty if it gives none. */
  readonly reason: string;
  /** The lines of the statement that it covers. With no statement, the last is before the first. */
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface SourceFacts {
  readonly status: "read";
  readonly imports: readonly ImportFact[];
  readonly constructs: readonly ConstructFact[];
  readonly suppressions: readonly SuppressionFact[];
  /** Those that the file starts with, such as `use server`. */
  readonly directives?: readonly string[];
  readonly uses?: readonly UseFact[];
  readonly definitions?: readonly DefinitionFact[];
  readonly exports?: ExportFacts;
  readonly matches?: readonly MatchFacts[];
}

/** `unparseable` is a fault of the text, `unreadable` one of the file. */
export interface MissingFacts {
  readonly status: "unparseable" | "unreadable";
  readonly reason: string;
  readonly span?: Span;
}

export type Facts = SourceFacts | MissingFacts;

export const MAX_SOURCE_BYTES: number = 10 * 1024 * 1024;
