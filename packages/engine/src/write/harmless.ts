// To list a large tree takes longer than all the rest of a write. But most new imports and files are nowhere near a
// name that a rule forbids, and a look at a few folders shows it.
import { baseNameOf, folderOf, foldersUpFrom, type ImportedName, isPythonPath, joinPath } from "@lehre/schema";
import type { ActiveRule, Policy } from "../evaluate/policy.ts";
import { isManifest, locationOf } from "../resolve/python.ts";
import type { Glance } from "../tree/tree.ts";
import type { Transition } from "./change.ts";
import { newImports } from "./new-imports.ts";
import { RootSearch, tailsOf } from "./root-search.ts";

/** Whether a write of one Python file can add no finding of an import rule. False in any doubt. */
export async function isHarmlessToImports(policy: Policy, transition: Transition): Promise<boolean> {
  const { before, after, glance, changed, createdOrDeleted } = transition;
  const [path = ""] = changed;
  const isOnePythonFile = changed.length === 1 && isPythonPath(path) && createdOrDeleted.every((each) => each === path);
  if (!glance || !isOnePythonFile) return false;
  const isNew = createdOrDeleted.length > 0;
  // A chain can pass through any source file, whatever the language of its rule.
  const concerned = policy.rules.filter(
    ({ evaluator, covers }) =>
      evaluator.needs === "graph" ||
      (evaluator.needs === "imports" && (isNew ? (evaluator.reads?.(path) ?? true) : covers(path))),
  );
  const everywhere = concerned.flatMap(forbiddenStartsOf);
  if (concerned.length === 0 || everywhere.some((start) => start === "" || start.startsWith("."))) return false;
  if (isNew && !redirectsNothingTo(everywhere, path, glance)) return false;

  const starts = [...new Set(concerned.filter(({ covers }) => covers(path)).flatMap(forbiddenStartsOf))];
  const [old, now] = [(await before.facts([path])).get(path), (await after.facts([path])).get(path)];
  const added = newImports(isNew ? EMPTY : old, now);
  const names = added?.flatMap((fact) => fact.names);
  if (!names || names.some((name) => starts.some((start) => mayBeNamed(start, name, path)))) return false;
  if (starts.length === 0 || names.every(({ module }) => module.startsWith("."))) return true;
  const search = RootSearch.of(glance, policy.roots, path);
  return search !== undefined && !starts.some((start) => search.mayFindRootAt(start));
}

const EMPTY = { status: "read", imports: [], constructs: [], suppressions: [] } as const;

/** Any other rule could be broken by any name. */
function forbiddenStartsOf({ evaluator }: ActiveRule): readonly string[] {
  return (evaluator.needs === "imports" && evaluator.isByName && evaluator.forbiddenStarts) || [""];
}

/** Apart from the names that a module gets from the way to its root, which `RootSearch` looks for. */
function mayBeNamed(start: string, { module, member = "", fromSelf }: ImportedName, importer: string): boolean {
  const rest = module.replace(/^\.+/, "");
  const written = joinPath(rest, member);
  if (rest === module) {
    const isEndOfStart = tailsOf(start).some((tail) => written.replace("/", ".").startsWith(tail));
    return isEndOfStart || tailsOf(written).some((tail) => tail.startsWith(start));
  }
  const from = foldersUpFrom(fromSelf ? locationOf(importer) : folderOf(importer))[module.length - rest.length - 1];
  return tailsOf(joinPath(from ?? "", written)).some((tail) => tail.startsWith(start));
}

/**
 * A new module in a folder that is a package already changes what other imports mean in one way only: they now name
 * it, something in it, or that package.
 */
function redirectsNothingTo(starts: readonly string[], path: string, glance: Glance): boolean {
  const location = locationOf(path);
  const isNear = (tail: string): boolean =>
    starts.some((start) => tail.startsWith(start) || start.startsWith(`${tail}.`));
  if (isManifest(path) || location === "" || tailsOf(location).some(isNear)) return false;
  const folder = folderOf(location);
  const entries = glance.entries(folder);
  if (!entries || folder !== folderOf(path) || entries.folders.includes(baseNameOf(location))) return false;
  return folder === "" || glance.hasSwept(entries.files.filter(isPythonPath).map((name) => `${folder}/${name}`));
}
