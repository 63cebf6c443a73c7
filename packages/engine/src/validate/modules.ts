import { didYouMean, type Fault, type FieldPath, literalPrefix, moduleMatcher } from "@lehre/schema";
import type { PythonModules } from "../resolve/python.ts";

export interface ModulePattern {
  readonly pattern: string;
  readonly field: FieldPath;
  /** False in a new project, whose modules are still to be written. */
  readonly mustExist: boolean;
  /** What else the list holds, since another entry may cover what this one misses. */
  readonly siblings: readonly string[];
}

export interface ModuleNames {
  readonly modules: PythonModules;
  /** Every dotted name of every module in the tree. */
  readonly existing: readonly string[];
  /** Modules that a statement imports, with the place of one such statement. */
  readonly imported: ReadonlyMap<string, string>;
  /** Every `a.b.c` of a `from a.b import c`. */
  readonly members: readonly string[];
}

export function moduleWarnings({ pattern, field, mustExist, siblings }: ModulePattern, names: ModuleNames): Fault[] {
  const warn = (message: string): Fault[] => [{ path: field, message: `${JSON.stringify(pattern)} ${message}` }];
  if (/[/\\\s]|\.$|\.py$/.test(pattern) && !names.existing.includes(pattern) && !names.imported.has(pattern)) {
    const dotted = pattern
      .replace(/\s|\.py$/g, "")
      .replace(/[/\\]/g, ".")
      .replace(/^\.+/, "")
      .replace(/\.$/, ".*");
    return warn(`is not a dotted module name; write ${JSON.stringify(dotted)}`);
  }

  if (literalPrefix(pattern) === pattern) {
    const isCovered = moduleMatcher(siblings);
    const below = [...names.imported].find(([name]) => name.startsWith(`${pattern}.`) && !isCovered(name));
    if (below) return warn(`does not match ${below[0]}, imported at ${below[1]}; "${pattern}.*" would`);
    const inside = names.existing.find((name) => name.startsWith(`${pattern}.`) && !isCovered(name));
    if (inside) return warn(`does not match ${inside}, which is in that package; "${pattern}.*" would`);
  }

  const [topLevel = ""] = pattern.split(".");
  const matches = moduleMatcher([pattern]);
  const isFirstParty = names.modules.rootsProviding(topLevel).length > 0;
  if (!mustExist || !isFirstParty || names.existing.some(matches) || names.members.some(matches)) return [];
  const stem = pattern.replace(/\.\*$/, "");
  const suggestions = names.existing.map((name) => name + pattern.slice(stem.length));
  return warn(`matches no module of the first-party package ${topLevel}${didYouMean(pattern, suggestions)}`);
}
