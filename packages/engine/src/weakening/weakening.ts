/** One way in which what governs the project is weaker than it was. */
export interface Weakening {
  readonly path: string;
  readonly line: number | null;
  readonly detail: string;
}
