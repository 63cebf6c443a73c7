// What a statement does with names, in the order in which it runs.
import type { Origin, Role } from "@lehre/schema";
import type { Range } from "./parsed.ts";

/** A name and its members. */
export interface Chain {
  readonly kind: "chain";
  readonly name: string;
  readonly members: readonly string[];
  readonly range: Range;
  readonly roles: readonly Role[];
  readonly keywords?: readonly string[] | undefined;
  /** It is what a decorator or a base class names. */
  readonly isSubject?: boolean | undefined;
  /** It is assigned itself, and not an item of it. */
  readonly isTarget?: boolean;
  /** Its root is a parameter of a lambda, the target of a comprehension or a type parameter. */
  readonly isLocal?: boolean;
  /** In a lambda or a comprehension, from where the names of a class cannot be seen. */
  readonly isNested?: boolean;
  /** In a lambda, and so it runs later. */
  readonly isDeferred?: boolean;
}

export interface Binding {
  /** `declare` is an annotation without a value. */
  readonly kind: "bind" | "augment" | "delete" | "declare";
  readonly name: string;
  readonly range: Range;
  /** Of an import. */
  readonly origin?: Origin;
}

export type Step = Chain | Binding;

export interface StatementNames {
  readonly steps: readonly Step[];
  /** Of a `def`. */
  readonly parameters?: readonly string[];
  /** Of a `def` or a `class`. */
  readonly typeParameters?: readonly string[];
}

export const READ: readonly Role[] = ["read"];
export const ASSIGN: readonly Role[] = ["assign"];
