import { baseNameOf, foldersUpFrom, type ImportTarget, isPythonPath, isSourcePath } from "@lehre/schema";
import type { ActiveRule, Policy } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { locationOf, type PythonModules } from "../resolve/python.ts";
import type { Transition } from "./change.ts";

const NOWHERE = { span: { line: 1, column: 1, endLine: 1, endColumn: 1 }, names: [], typeOnly: false };

/**
 * A module that appears or goes can change what an import in another file means, and so add a finding
 * there. Returns the files to judge again, and reads none when that cannot happen.
 */
export async function importersAffectedBy(policy: Policy, transition: Transition): Promise<readonly string[]> {
  const { before, after, createdOrDeleted } = transition;
  const sources = createdOrDeleted.filter(isSourcePath);
  const rules = policy.rules.filter(({ evaluator }) => evaluator.needs === "imports");
  if (rules.length === 0 || sources.length === 0) return [];

  const [then, now] = await Promise.all([resolverOf(before, policy), resolverOf(after, policy)]);
  const locations = sources.filter(isPythonPath).flatMap((path) => foldersUpFrom(locationOf(path)));
  const redirects = locations.some((location) => isRedirected(baseNameOf(location), then.python, now.python));
  const flipped = locations.filter((location) => then.python.at(location).found !== now.python.at(location).found);
  const affected = rules.filter((rule) =>
    rule.evaluator.needs === "imports" && rule.evaluator.isByName
      ? redirects || flipped.some((location) => forbids(rule, location, then.python, now.python))
      : sources.some((path) => rule.evaluator.reads?.(path)),
  );
  if (affected.length === 0) return [];
  const covered = (await after.files()).filter((path) => affected.some(({ covers }) => covers(path)));
  return (await import("./redirected.ts")).redirectedAmong(covered, policy, transition);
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
  return evaluator.needs === "imports" && evaluator.judge([{ fact: NOWHERE, targets }], "").length > 0;
}
