import type { ImportFact } from "./facts.ts";
import { dottedMatcher, type PatternContext } from "./rule-patterns.ts";

export interface ResolvedModule {
  /** The same for every spelling of one module: for a first-party one, its dotted name or its path from the root. */
  readonly id: string;
  /** The name that the importing code has for it, where that is not the id. It is for messages alone. */
  readonly label?: string;
  /** Every name that a pattern is tried on. */
  readonly names: readonly string[];
  /** For a file of another workspace package that is reached by a path or an alias: its names through that package. */
  readonly throughPackage?: readonly string[];
  /** Where a first-party module is, or could be once it is written. Empty for any other. */
  readonly paths: readonly string[];
  /** `package` is a folder without `__init__.py`. */
  readonly found: "file" | "package" | "nothing";
  /** It comes with the language. */
  readonly standard?: true;
  /** Present if it is imported as a package, which a manifest has to declare. */
  readonly dependency?: Dependency;
  /** Present if it is neither known to be outside the tree, nor where in it. */
  readonly unplaced?: { readonly cause: string; readonly remedy: string };
}

export interface Dependency {
  readonly name: string;
  /** The manifest that declares it, or else the importer's nearest. Undefined if there is none at all. */
  readonly manifest: string | undefined;
  /** The most that the importer's manifests declare. `types` is only its `@types` package. */
  readonly declared: "runtime" | "dev" | "types" | "nothing";
}

export interface ImportTarget {
  readonly module: ResolvedModule;
  /** The `c` of `from a.b import c`, read as the module `a.b.c`. */
  readonly member?: ResolvedModule;
  /** What lehre 0.1 took it for. A ban that found it then keeps that subject, so that a baseline still knows it. */
  readonly former?: () => ImportTarget;
}

export interface ResolvedImport {
  readonly fact: ImportFact;
  readonly targets: readonly ImportTarget[];
}

/**
 * Where an edge of the import graph goes: to the module named, not to its parent packages. A folder without
 * `__init__.py` defines no names, so whatever is taken from it must be a module.
 */
export function moduleReached({ module, member }: ImportTarget): ResolvedModule {
  return member && (member.found !== "nothing" || module.found === "package") ? member : module;
}

export function labelOf({ label, id }: ResolvedModule): string {
  return label ?? id;
}

export interface ForbiddenModule {
  readonly subject: string;
  readonly module: ResolvedModule;
}

/** Returns a function that lists the forbidden modules that a statement reaches, one for each subject. */
export function forbiddenModules(
  forbid: readonly string[],
  allow: readonly string[],
  context: PatternContext,
): (statement: ResolvedImport) => ForbiddenModule[] {
  const anyName = (patterns: readonly string[]): ((module: ResolvedModule | undefined) => boolean) => {
    const matches = dottedMatcher(patterns, context);
    return (module) => module !== undefined && matches(module);
  };
  const isAllowed = anyName(allow);
  const isForbidden = anyName(forbid);
  // Each pattern names its own subject, so that adding a broad pattern never merges two subjects into one.
  const patterns = forbid.map((pattern) => anyName([pattern]));

  return ({ targets }) => {
    const found: ForbiddenModule[] = [];
    for (const target of targets) {
      const { module, member } = target;
      if (!isForbidden(module) && !isForbidden(member)) continue;
      if (isAllowed(member) || (!takesModule(target) && isAllowed(module))) continue;
      const former = target.former?.() ?? target;
      for (const matches of patterns) {
        const match = candidatesOf(target).find(matches);
        if (match) found.push({ subject: (candidatesOf(former).find(matches) ?? match).id, module: match });
      }
    }
    return found.length > 1 ? [...new Map(found.map((each) => [each.subject, each])).values()] : found;
  };
}

function takesModule({ member }: ImportTarget): boolean {
  return member !== undefined && member.found !== "nothing";
}

function candidatesOf(target: ImportTarget): (ResolvedModule | undefined)[] {
  return takesModule(target) ? [target.member, target.module] : [target.module, target.member];
}
