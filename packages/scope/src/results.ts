// These objects are what `--json` prints. Keys may be added, never renamed.

export interface LineProblem {
  readonly severity: "error" | "warning";
  readonly path: string;
  readonly line: number | null;
  readonly message: string;
}

export interface LineStatus {
  readonly slug: string;
  readonly question: string;
  readonly phase: string;
  readonly method: string | null;
  readonly state: "open" | "closed" | "abandoned";
  /** Where it was opened. Null outside git. */
  readonly branch: string | null;
  /** Whether the hook holds writes to its paths, here and now. */
  readonly locks: boolean;
  readonly scope_paths: { readonly in: readonly string[]; readonly out: readonly string[] };
  /** What is in scope, each with its live claims. */
  readonly items: readonly {
    readonly label: string;
    readonly text: string;
    readonly claims: readonly { readonly id: string; readonly statement: string; readonly proof: string }[];
  }[];
  readonly out: readonly string[];
}

/** What every `scope` command gives: the lines that it was about, as they stand after it. */
export interface ScopeReport {
  /** False if a check found an error, or a change was refused. A refused change writes nothing. */
  readonly passed: boolean;
  readonly done: string | null;
  readonly problems: readonly LineProblem[];
  readonly lines: readonly LineStatus[];
}
