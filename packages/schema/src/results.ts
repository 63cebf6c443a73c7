import type { Severity } from "./ruleset.ts";
import type { LineStatus } from "./scope-results.ts";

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

export interface Verdict {
  readonly allowed: boolean;
  /** Blocking findings deny the write. Advisory ones come along either way. */
  readonly findings: readonly Finding[];
}

export interface UnevaluatedFile {
  readonly path: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly reason: string;
  readonly rule_ids: readonly string[];
  /** The highest among its rules. */
  readonly severity: Severity;
}

export interface UnevaluatedRule {
  readonly rule_id: string;
  readonly severity: Severity;
  readonly reason: string;
}

export interface JudgementQuestion {
  readonly rule_id: string;
  readonly asks: string;
  readonly rationale: string;
  readonly paths: readonly string[];
  readonly matching_files: readonly string[];
}

export interface SkippedFolder {
  readonly path: string;
  readonly reason: string;
}

export interface SuppressionProblem {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  /** Null when the comment names no rule. */
  readonly rule_id: string | null;
  readonly kind: "unused" | "invalid";
  readonly detail: string;
}

/** One way in which what governs the project is weaker than it was. */
export interface Weakening {
  readonly path: string;
  readonly line: number | null;
  readonly detail: string;
}

export interface SweepReport {
  /** False exactly when `lehre gauge` exits 1. */
  readonly passed: boolean;
  readonly violations: readonly Finding[];
  /** One `PATH (rule ID)` per file and rule. `unevaluated_files` has the causes. */
  readonly unevaluated_unparseable: readonly string[];
  readonly unevaluated_files: readonly UnevaluatedFile[];
  readonly unevaluated_rules: readonly UnevaluatedRule[];
  readonly unreadable_files: readonly { readonly path: string; readonly rule_id: string }[];
  readonly unreadable_directories: readonly string[];
  readonly needs_judgement_pass: readonly JudgementQuestion[];
  readonly skipped_folders: readonly SkippedFolder[];
  /** Findings left out because the baseline has them, and entries of it that no longer occur. */
  readonly baseline: { readonly known: number; readonly fixed: number };
  /** It was asked to fail on entries that no longer occur, and there are some. */
  readonly failed_on_stale: boolean;
  /** Findings left out because a comment allows them. */
  readonly suppressed: number;
  readonly suppression_problems: readonly SuppressionProblem[];
  /** What the tree was compared with, if only what is new is reported. `known` findings were there already. */
  readonly since: {
    readonly ref: string;
    readonly commit: string;
    readonly staged: boolean;
    readonly known: number;
  } | null;
  readonly weakenings: readonly Weakening[];
  readonly weakening_accepted: boolean;
  /** In a comparison, the lines of work that the change belongs to. */
  readonly lines: readonly LineStatus[];
  /** The way from the top of the repository to the project: empty, or ending in a slash. */
  readonly path_prefix: string;
  /** Rules that a whole sweep found no file for. */
  readonly rules_without_files: readonly string[];
  /** What rules were plainly meant to see and do not, in plain words. */
  readonly blind_spots: readonly string[];
  /** Every file was listed and read, and every linter ran. */
  readonly sweep_complete: boolean;
  readonly files_swept: number;
  readonly rules_applied: number;
}
