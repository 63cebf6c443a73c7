import type { NapiConfig, Rule, SgNode } from "@ast-grep/napi";

/** The grammars of one language. A rule has to work in each. */
export interface Grammars {
  /** As ast-grep calls them. */
  readonly names: readonly string[];
  /** The kinds of nodes that hold statements, apart from the root. */
  readonly blocks: readonly string[];
  /** Kinds that a rule may name, with what these grammars call them. */
  readonly synonyms?: ReadonlyMap<string, string>;
  /** Whether the grammar's own scanner would overflow on this code, which kills the process. */
  readonly overflowsOn?: (code: string) => boolean;
  /** Rewrites valid code that a grammar rejects, keeping every offset. It is asked only for code with errors. */
  readonly mend?: (code: string, grammar: string) => Promise<Mended>;
  /** For a grammar that ast-grep does not come with. */
  readonly load?: () => Promise<{ libraryPath: string; extensions: string[]; expandoChar?: string }>;
}

export interface Mended {
  readonly code: string;
  /** The words that were overwritten. A rule that mentions one is given the code as it was. */
  readonly hidden: readonly string[];
}

export interface Grammar {
  readonly name: string;
  readonly blocks: readonly string[];
  hasKind(kind: string): boolean;
  /** Undefined if the code is too deep to be parsed. */
  parse(code: string): Promise<SgNode | undefined>;
  /** The tree that ast-grep makes a pattern from. */
  parsePattern(pattern: string): SgNode;
  /** Whether a piece of such a tree has a variable, such as `$A`. */
  hasVariable(text: string): boolean;
  /** Why ast-grep refuses the rule, if it does. */
  refusalOf(config: NapiConfig): string | undefined;
}

export const ERROR: Rule = { kind: "ERROR" };

/** Rejects if a native package cannot be loaded. */
export async function loadGrammars({ names, blocks, overflowsOn, load }: Grammars): Promise<Grammar[]> {
  const napi = await import("@ast-grep/napi");
  const library = await load?.();
  if (library) {
    requireLoadable(library.libraryPath);
    napi.registerDynamicLanguage(Object.fromEntries(names.map((name) => [name, library])));
  }
  // Where `$` cannot start a name, ast-grep puts this letter in its place.
  const sigil = library?.expandoChar ?? "$";
  return names.map((name) => {
    const empty = napi.parse(name, "").root();
    return {
      name,
      blocks,
      hasKind: (kind) => napi.kind(name, kind) !== 0,
      // Node frees native trees only between turns of its event loop, so a sweep must not parse all in one.
      parse: async (code) => (overflowsOn?.(code) ? undefined : (await napi.parseAsync(name, code)).root()),
      parsePattern(pattern) {
        const code = pattern.replace(/\$+(?=[A-Z_])|\${3}/g, (run) => sigil.repeat(run.length));
        return napi.parse(name, code).root();
      },
      hasVariable: (text) => text.includes("$") || text.includes(sigil),
      refusalOf(config) {
        try {
          empty.find(config);
          return undefined;
        } catch (error) {
          // The causes run from the general to the particular.
          const causes = (error instanceof Error ? error.message : String(error)).split("\n |->");
          return causes.at(-1)?.replace(/\s+/g, " ").replace(/\.$/, "");
        }
      },
    };
  });
}

/** ast-grep aborts the process if the system refuses a library, so Node tries it first. */
function requireLoadable(path: string): void {
  try {
    process.dlopen({ exports: {} }, path);
  } catch (error) {
    // A grammar is no addon, which Node finds out only after it has been loaded.
    if (!/self-register|napi_register_module/.test(String(error))) throw error;
  }
}
