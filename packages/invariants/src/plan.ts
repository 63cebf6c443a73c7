import type { Action } from "./model/schema.ts";

/**
 * Which captured value a call takes: by its place in the pool, by a share of the way through it, or by the call that
 * captured it. The last follows its producer while steps are added and removed.
 */
export type Ref =
  { readonly index: number } | { readonly share: number } | { readonly from: number; readonly nth: number };

export interface Call {
  /** Unique within its plan. */
  readonly id: number;
  readonly action: Action;
  readonly actor: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly refs: Readonly<Record<string, Ref>>;
}

/** Calls that are sent at once. */
export type Step = readonly Call[];
export type Plan = readonly Step[];
