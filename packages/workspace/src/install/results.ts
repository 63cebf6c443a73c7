// These objects are what `--json` prints. Keys may be added, never renamed.

export interface Installation {
  readonly target: string;
  /** Empty when all was as it should be already. */
  readonly changes: readonly { readonly path: string; readonly action: "created" | "updated" | "removed" }[];
  /** What the user still has to do or to know. */
  readonly notes: readonly string[];
  /** An edit that is left to the user. Until it is made, the job is not done. */
  readonly manual?: { readonly path: string; readonly action: "add" | "remove"; readonly text: string };
}

export interface HostDiagnosis {
  readonly host: string;
  readonly installed: boolean;
  /** `unavailable` is what the host itself does not offer. */
  readonly checks: readonly {
    readonly what: string;
    readonly state: "guarded" | "unguarded" | "unavailable";
    readonly detail: string;
  }[];
  readonly notes: readonly string[];
}

export interface Diagnosis {
  /** Some agent is guarded, and nothing is wrong with whatever is installed. */
  readonly passed: boolean;
  /** What is wrong with the project itself. */
  readonly problems: readonly string[];
  /** What is no fault, but may surprise. */
  readonly notes: readonly string[];
  readonly hosts: readonly HostDiagnosis[];
  /** The same for `git` and `github`. */
  readonly repository: readonly HostDiagnosis[];
}
