import type { CheckKind } from "@lehre/schema";

interface Ban {
  readonly kind: CheckKind;
  /** Patterns for a library and all that is in it. */
  whole(library: string): string[];
}

/** How to forbid an import, by the id of its language. */
export const BANS: Readonly<Record<string, Ban>> = {
  python: { kind: "python-import", whole: (library) => [`${library}.*`] },
  javascript: { kind: "js-import", whole: (library) => [library, `${library}/*`] },
};
