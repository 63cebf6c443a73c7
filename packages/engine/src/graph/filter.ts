// The imports that a rule's options leave out.
import {
  type Binder,
  dottedMatcher,
  type EdgeOptions,
  fileMatcher,
  type Language,
  languageOf,
  moduleReached,
  type ResolvedModule,
  specifierMatcher,
} from "@lehre/schema";
import { perBinding } from "../patterns/bindings.ts";
import type { EdgeFilter } from "./edges.ts";

interface Context {
  readonly version: number;
  readonly languages: readonly Language[];
}

/** A test for the edges that one entry of `ignore` takes away. */
export function ignoring(
  { from, to }: EdgeOptions["ignore"][number],
  { version, languages }: Context,
  bindingsOf: Binder | undefined,
): (path: string, module: ResolvedModule) => boolean {
  const testsFor = perBinding(bindingsOf, [from, to], (bindings) => ({
    isImporter: fileMatcher([from], bindings),
    isFile: fileMatcher([to], bindings),
    isDotted: dottedMatcher([to], { version, bindings }),
    isSpecifier: specifierMatcher([to], { version, bindings }),
  }));
  return (path, module) => {
    const { isImporter, isFile, isDotted, isSpecifier } = testsFor(path);
    const isNamed = languageOf(languages, path)?.hasRoots ? isDotted : isSpecifier;
    return isImporter(path) && (module.paths.some(isFile) || isNamed(module));
  };
}

/** Undefined if all of them count. */
export function edgeFilter(
  { typeOnly, deferred, ignore }: EdgeOptions,
  context: Context,
  bindingsOf: Binder | undefined,
): EdgeFilter | undefined {
  if (typeOnly === "check" && deferred === "check" && ignore.length === 0) return undefined;
  const tests = ignore.map((entry) => ignoring(entry, context, bindingsOf));
  return (path, imports) =>
    imports
      .filter(({ fact }) => !(typeOnly === "ignore" && fact.typeOnly) && !(deferred === "ignore" && fact.deferred))
      .map(({ fact, targets }) => ({
        fact,
        targets: targets.filter((target) => !tests.some((ignores) => ignores(path, moduleReached(target)))),
      }));
}
