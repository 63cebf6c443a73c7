/** An import, by the indices of its tokens. */
export interface FoundImport {
  readonly first: number;
  readonly last: number;
  readonly specifier: number;
  readonly typeOnly: boolean;
}
