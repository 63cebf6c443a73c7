import type { Severity } from "./ruleset.ts";

// These objects are what `--json` prints. Keys may be added, never renamed.

export interface Finding {
  /** A rule's id, or `lehre/...` for one of lehre's own gates. */
  readonly rule_id: string;
  readonly severity: Severity;
  /** Project-relative, with forward slashes. Null when a linter failed without naming a file. */
  readonly path: string | null;
  readonly line: number | null;
  readonly column: number | null;
  readonly end_line: number | null;
  readonly end_column: number | null;
  readonly detail: string;
  readonly rationale: string;
  /** What the rule demands, in one line. */
  readonly rule: string;
  /** What to do about it: the rule's own `fix`, if it has one. */
  readonly next: string;
  /** With the rule and the path, what makes two findings the same. */
  readonly subjects: readonly string[];
  readonly excerpt: Excerpt | null;
  /** For a rule on the import graph: the imports that lead to what is forbidden, or around a cycle. */
  readonly chain: readonly Hop[] | null;
}

export interface Hop {
  readonly path: string;
  readonly line: number;
  /** A file of the project, or the name of a module that is none. */
  readonly imports: string;
}

/** The offending line, cut down if it is long. `from` and `to` are the offsets of the part at fault. */
export interface Excerpt {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

/** Who decides a rule: the hook and a sweep, only a sweep, or a reader. */
export type Tier = "hook" | "gauge" | "judgement";
