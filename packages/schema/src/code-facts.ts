// What a file says of names: where it uses them, what it defines, and what it offers to other files.
import type { Span } from "./spans.ts";

/** What a name stands for, by the language's scoping and this file alone. */
export type Origin =
  /**
   * `module` is as an import writes it, and `path` leads from there. `from a.b import c` has `a.b` and `[c]`, and
   * `import a.b` binds `a` with `[]`. In JavaScript a default import has `[default]`; a namespace and `require` have `[]`.
   */
  | { readonly kind: "import"; readonly module: string; readonly path: readonly string[]; readonly required?: true }
  /** Defined or assigned at the top of this file. */
  | { readonly kind: "top"; readonly name: string }
  /** Not bound in this file: a built-in, a global, or what an `import *` brings. */
  | { readonly kind: "global"; readonly name: string };

/** A name and the members that are taken from it, such as `os.environ.get`. */
export interface Reference {
  /** As written. Empty if the chain starts at something else, such as the result of a call. */
  readonly name: string;
  readonly members: readonly string[];
  /** Empty for a parameter, a local or a result. Several if the name is bound in several ways, as by a fallback import. */
  readonly origins: readonly Origin[];
}

export const ROLES = ["call", "assign", "raise", "read"] as const;
export type Role = (typeof ROLES)[number];

/** One whole chain. An import is no use, and neither is a bare name where it is declared or bound. */
export interface UseFact extends Reference {
  readonly span: Span;
  /** `raise X()` has two. */
  readonly roles: readonly Role[];
  /** Of a call: its keywords, the keys of its object literals or its JSX attributes, and `*` for a spread. */
  readonly keywords?: readonly string[];
  /** The names of the functions and classes around it. */
  readonly within?: readonly string[];
}

export interface DefinitionFact {
  /** A function is one at the top of the file. A class may be anywhere. */
  readonly type: "class" | "method" | "function";
  readonly name: string;
  /** Of its name. */
  readonly span: Span;
  /** Of a decorator that is called, what is called. */
  readonly decorators: readonly Reference[];
  /** Of a class, its name from the top of the file, such as `Outer.Inner`. Absent for one inside a function. */
  readonly qualified?: string;
  /** Of a class: what it extends or implements, without type arguments. Of a call there, what is called. */
  readonly bases?: readonly Reference[];
  /** Of a class: its own methods and attributes, also those that its methods assign to `self` or `this`. */
  readonly members?: readonly string[];
  /** Of a method, the place of its class among the file's definitions. */
  readonly owner?: number;
}

/** What other files can take from this one. In Python that is every name at its top, imported or defined. */
export interface ExportFacts {
  readonly names: readonly {
    readonly name: string;
    readonly origins: readonly Origin[];
    /** A star leaves it out, as it does a default export, or what `__all__` does not list. */
    readonly hidden?: true;
  }[];
  /** The modules of `export *`, and of Python's `import *`, in their order. */
  readonly stars: readonly string[];
  /** If it has stars and an `__all__`, the only names that another file's star takes from it. */
  readonly listed?: readonly string[];
}

/** What one ast-grep rule finds. */
export interface MatchFacts {
  /** As it was asked for. */
  readonly rule: string;
  readonly spans: readonly Span[];
  /** Why there may be more: the rule is not valid, or the grammar cannot read code that might hold a match. */
  readonly fault?: {
    readonly reason: string;
    readonly span?: Span;
    /** ast-grep did not load or run, which says nothing of the file or the rule. */
    readonly ofInstallation?: true;
  };
}
