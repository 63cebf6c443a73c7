import type { MissingFacts } from "@lehre/schema";
import type { ActiveRule } from "./policy.ts";

/** A file that content rules need and could not read. */
export interface Gap {
  readonly path: string;
  /** It says what the imports of other files name. */
  readonly isConfig: boolean;
  readonly cause: MissingFacts;
  readonly rules: readonly ActiveRule[];
}
