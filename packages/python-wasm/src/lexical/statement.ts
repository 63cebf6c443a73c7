/** A simple statement, a decorator, or one header of a compound statement up to its colon. */
export interface Statement {
  readonly start: number;
  readonly end: number;
  /** Its first word, if that is a keyword that matters here; otherwise empty. */
  readonly keyword: string;
  readonly isHeader: boolean;
  /** Where its logical line starts. */
  readonly lineStart: number;
  /** The header of the block that it is in. */
  readonly parent: Statement | undefined;
}
