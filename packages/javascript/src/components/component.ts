import type { Dialect } from "../read/dialect.ts";
import type { Range, Syntax } from "../read/syntax.ts";

/** Code that is parsed by itself, as a range of its file. */
export interface Script extends Range {
  readonly dialect: Dialect;
  /**
   * A `module` has its names to itself. The `shared` scripts of a file and its markup see each other's names.
   * So does Astro's `front matter`, which is compiled without regard to tsconfig.json.
   */
  readonly role: "module" | "shared" | "front matter";
}

/** Offsets in its syntax count from its start. */
export interface ParsedScript extends Script {
  readonly code: string;
  readonly syntax: Syntax;
}

export interface MarkupComment extends Range {
  /** The first start tag or expression after it. */
  next?: Range;
}

/** The code in a file. One that is no component is a single script. */
export class Component {
  readonly scripts: Script[] = [];
  /** The `src` attributes of scripts. */
  readonly sources: (Range & { readonly module: string })[] = [];
  /** The calls of `import` and `require` in the markup. */
  readonly calls: Script[] = [];
  readonly comments: MarkupComment[] = [];
  /** At least the names that the markup uses. Undefined if it may use any. */
  names: Set<string> | undefined = new Set();
  /** In Svelte, `$a` is a use of the store `a`. */
  storePrefix = "";
}

/** Ends a scan, from however deep in the markup. */
export class MarkupFault extends Error {
  readonly offset: number;

  constructor(reason: string, offset: number) {
    super(reason);
    this.offset = offset;
  }
}
