import type { CLAIM_CHOICES, DELIVERABLES, METHODS } from "@lehre/scope";

export interface ScopeLists {
  /** What the answer covers, and what it leaves alone, in words. */
  readonly in?: readonly string[];
  readonly out?: readonly string[];
  /** The same as patterns for files. */
  readonly inPaths?: readonly string[];
  readonly outPaths?: readonly string[];
}

export interface LineOptions extends ScopeLists {
  readonly question: string;
  readonly method: (typeof METHODS)[number];
  readonly deliverable?: (typeof DELIVERABLES)[number];
}

export interface Amendment extends ScopeLists {
  /** Binds the line to another branch, as after a rename. */
  readonly branch?: string;
}

export type ClaimOptions = {
  readonly statement: string;
  /** `S1`, `S2` and so on, or the text of an in-scope item. */
  readonly trace: string | readonly string[];
  /** `FILE` or `FILE:LINE`, from the project's root or the line's folder. */
  readonly proof: string;
  readonly supersedes?: string | readonly string[];
  readonly falsification?: string;
} & { readonly [Field in keyof typeof CLAIM_CHOICES]?: (typeof CLAIM_CHOICES)[Field][number] };

export interface Variants {
  /** The name of the decision, `main` by default. */
  readonly decision?: string;
  readonly chosen: string;
  readonly rejected: readonly { readonly name: string; readonly reason: string }[];
}
