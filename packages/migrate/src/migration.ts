export interface Migration {
  /** Everything was carried over. */
  readonly passed: boolean;
  readonly source: string;
  /** Ids of rules: new to the ruleset, and in it already. */
  readonly added: readonly string[];
  readonly present: readonly string[];
  readonly not_carried: readonly string[];
  readonly notes: readonly string[];
}
