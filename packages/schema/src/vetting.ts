/** What the engine makes of a proposed rule. */
export interface Vetting {
  /** Why it cannot be a rule. Empty if it can. */
  readonly reasons: readonly string[];
  /** Each keeps a rule out of `--all` and `--auto`. */
  readonly flags: readonly ("already_broken" | "not_evaluated")[];
  /** What `lehre validate` would warn of. */
  readonly warnings: readonly string[];
  /** The first few places behind the flags, and how many there are. */
  readonly findings: readonly { readonly path: string | null; readonly line: number | null; readonly detail: string }[];
  readonly finding_count: number;
}
