/** What a write does to one file. `unknown` is an edit whose result cannot be rebuilt. */
export type Change = { readonly path: string; readonly existed: boolean } & (
  | { readonly kind: "write"; readonly content: Uint8Array }
  | { readonly kind: "delete" }
  | { readonly kind: "unknown"; readonly because: string }
);
