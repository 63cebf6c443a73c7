import type { ImportFact } from "./facts.ts";
import { moduleMatcher } from "./patterns.ts";

export interface ResolvedModule {
  /** The same for every spelling of one module: for a first-party one, its dotted name or its path from the root. */
  readonly id: string;
  /** Every name that a pattern is tried on. */
  readonly names: readonly string[];
  /** For a file of another workspace package that is reached by a path or an alias: its names through that package. */
  readonly throughPackage?: readonly string[];
  /** Where a first-party module is, or could be once it is written. Empty for any other. */
  readonly paths: readonly string[];
  /** `package` is a folder without `__init__.py`. */
  readonly found: "file" | "package" | "nothing";
  /** Present if it is neither known to be outside the tree, nor where in it. */
  readonly unplaced?: { readonly cause: string; readonly remedy: string };
}

export interface ImportTarget {
  readonly module: ResolvedModule;
  /** The `c` of `from a.b import c`, read as the module `a.b.c`. */
  readonly member?: ResolvedModule;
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

/** Returns a function that lists the ids of the forbidden modules that a statement reaches. */
export function forbiddenModules(
  forbid: readonly string[],
  allow: readonly string[] = [],
): (statement: ResolvedImport) => string[] {
  const isAllowed = anyName(allow);
  const isForbidden = anyName(forbid);
  // Each pattern names its own subject, so that adding a broad pattern never merges two subjects into one.
  const patterns = forbid.map((pattern) => anyName([pattern]));

  return ({ targets }) => {
    const ids: string[] = [];
    for (const { module, member } of targets) {
      if (!isForbidden(module) && !isForbidden(member)) continue;
      const memberIsModule = member !== undefined && member.found !== "nothing";
      if (isAllowed(member) || (!memberIsModule && isAllowed(module))) continue;
      const candidates = memberIsModule ? [member, module] : [module, member];
      for (const matches of patterns) {
        const id = candidates.find(matches)?.id;
        if (id !== undefined) ids.push(id);
      }
    }
    return ids.length > 1 ? [...new Set(ids)] : ids;
  };
}

function anyName(patterns: readonly string[]): (module: ResolvedModule | undefined) => boolean {
  const matches = moduleMatcher(patterns);
  return (module) => module?.names.some(matches) ?? false;
}
