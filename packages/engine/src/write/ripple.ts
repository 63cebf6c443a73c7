import { type ImportTarget, isPythonPath } from "@lehre/schema";
import type { ActiveRule, Policy } from "../policy.ts";
import { modulesOf } from "../resolve/modules.ts";
import { locationOf, type PythonModules } from "../resolve/python.ts";
import { baseNameOf, foldersUpFrom } from "../tree.ts";
import type { Transition } from "./content.ts";

const NOWHERE = { span: { line: 1, column: 1, endLine: 1, endColumn: 1 }, names: [], typeOnly: false };

/**
 * A module that appears or goes can change what an import in another file means, and so add a finding
 * there. Returns the files to judge again, and reads none when that cannot happen.
 */
export async function importersAffectedBy(
  policy: Policy,
  { before, after, createdOrDeleted }: Transition,
): Promise<string[]> {
  const importRules = policy.rules.filter(({ evaluator }) => evaluator.needs === "imports");
  const locations = createdOrDeleted.filter(isPythonPath).flatMap((path) => foldersUpFrom(locationOf(path)));
  if (importRules.length === 0 || locations.length === 0) return [];

  const [then, now] = await Promise.all([modulesOf(before, policy), modulesOf(after, policy)]);
  const redirects = locations.some((location) => isRedirected(baseNameOf(location), then, now));
  const flipped = locations.filter((location) => then.at(location).found !== now.at(location).found);
  const affected = importRules.filter(
    (rule) => redirects || flipped.some((location) => forbids(rule, location, then, now)),
  );
  return (await after.files()).filter((path) => affected.some(({ covers }) => covers(path)));
}

/** The name now leads to another root, or could: a package that several roots share. */
function isRedirected(topLevel: string, then: PythonModules, now: PythonModules): boolean {
  const [old, current] = [then.rootsProviding(topLevel), now.rootsProviding(topLevel)];
  return current.length > 1 || old.join("\0") !== current.join("\0");
}

/** Whether `from parent import name` is forbidden on either side. Only then does it matter that `name` is a module. */
function forbids({ evaluator }: ActiveRule, location: string, ...sides: PythonModules[]): boolean {
  const [, parent = ""] = foldersUpFrom(location);
  const targets = sides.map((modules): ImportTarget => ({ module: modules.at(parent), member: modules.at(location) }));
  return evaluator.needs === "imports" && evaluator.judge([{ fact: NOWHERE, targets }]).length > 0;
}
