import {
  type Fault,
  type FieldPath,
  isPythonPath,
  type Matcher,
  pathMatcher,
  type Ruleset,
  type Unit,
} from "@lehre/schema";
import { unitOwner } from "@lehre/units";
import { evaluatorFor } from "../checks/table.ts";
import { type Policy, policyOf, readsImports } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { missingRoots, unreadComponents } from "../sweep/blind-spots.ts";
import type { Tree } from "../tree/tree.ts";
import { graphWarnings } from "./graph.ts";
import { groundsFaults } from "./grounds.ts";
import { type ModuleNames, type ModulePattern, moduleWarnings } from "./modules.ts";
import { type PathPattern, pathWarnings } from "./paths.ts";

/** What is wrong with a ruleset that loads, seen beside its tree. */
export async function rulesetWarnings(ruleset: Ruleset, tree: Tree): Promise<Fault[]> {
  const policy = policyOf(ruleset);
  const all = await tree.files();
  const files = all.filter(policy.governs);
  const patterns = modulePatterns(ruleset);
  const names = patterns.length > 0 ? await moduleNames(tree, policy) : undefined;
  const evidence: Fault[][] = [];
  for (const [index, rule] of ruleset.rules.entries()) {
    const faults = await groundsFaults(rule, ruleset, tree);
    evidence.push(faults.map(({ path, message }) => ({ path: ["rules", index, ...path], message })));
  }
  return [
    ...evidence.flat(),
    ...pathPatterns(ruleset).flatMap((pattern) => pathWarnings(pattern, files)),
    ...(names ? patterns.flatMap((pattern) => moduleWarnings(pattern, names)) : []),
    // What is excluded is often not in the tree: build output, say.
    ...ruleset.exclude.flatMap((pattern, index) =>
      pathWarnings({ pattern, field: ["exclude", index], mustMatch: false }, all),
    ),
    ...(await graphWarnings(policy, tree)),
    ...rootWarnings(policy, all),
    ...(await blindSpotWarnings(policy, tree, files)),
    ...overlapWarnings(ruleset.units, files),
  ];
}

function pathPatterns({ rules, units, mode }: Ruleset): PathPattern[] {
  const isOld = mode === "brownfield";
  const each = (patterns: readonly string[], field: FieldPath, mustMatch: boolean, reads?: Matcher): PathPattern[] =>
    patterns.map((pattern, index) => ({ pattern, field: [...field, index], mustMatch, reads }));
  return [
    ...rules.flatMap(({ check }, index) => {
      const { reads } = evaluatorFor(check.kind, check, units);
      const [key, lists] =
        "layers" in check ? ["layers", check.layers] : ["groups", "groups" in check ? check.groups : []];
      return [
        ...lists.flatMap((patterns, at) => each(patterns, ["rules", index, "check", key, at], isOld, reads)),
        ...each(
          "paths" in check ? check.paths : [],
          ["rules", index, "check", "paths"],
          isOld && check.kind !== "forbid-path",
          reads,
        ),
        ...each(check.except, ["rules", index, "check", "except"], isOld),
        ...("allowed" in check ? each(check.allowed, ["rules", index, "check", "allowed"], isOld) : []),
      ];
    }),
    ...units.flatMap(({ paths }, index) => each(paths, ["units", index, "paths"], isOld)),
  ];
}

function modulePatterns({ rules, units, mode }: Ruleset): ModulePattern[] {
  const each = (siblings: readonly string[], field: FieldPath): ModulePattern[] =>
    siblings.map((pattern, index) => ({
      pattern,
      siblings,
      field: [...field, index],
      mustExist: mode === "brownfield",
    }));
  return [
    ...rules.flatMap(({ check }, index) =>
      check.kind === "python-import" ? each(check.forbid, ["rules", index, "check", "forbid"]) : [],
    ),
    ...units
      .flatMap(({ must_not_know }, index) => each(must_not_know, ["units", index, "must_not_know"]))
      .filter(({ pattern }) => !/\s/.test(pattern)),
  ];
}

async function moduleNames(tree: Tree, policy: Policy): Promise<ModuleNames> {
  const modules = (await resolverOf(tree, policy)).python;
  const imported = new Map<string, string>();
  const members = new Set<string>();
  for (const [path, facts] of await tree.facts((await tree.files()).filter(isPythonPath))) {
    for (const { fact, targets } of modules.resolve(path, facts.status === "read" ? facts.imports : [])) {
      for (const { module, member } of targets) {
        for (const name of module.names) if (!imported.has(name)) imported.set(name, `${path}:${fact.span.line}`);
        for (const name of member?.names ?? []) members.add(name);
      }
    }
  }
  return { modules, existing: modules.all().flatMap(({ names }) => names), imported, members: [...members] };
}

function rootWarnings({ ruleset, roots }: Policy, files: readonly string[]): Fault[] {
  return roots.flatMap((root, index) => {
    const isUsed = files.some((path) => isPythonPath(path) && (root === "" || path.startsWith(`${root}/`)));
    return isUsed || ruleset.mode === "greenfield"
      ? []
      : { path: ["roots", index], message: `${JSON.stringify(root)} holds no Python file` };
  });
}

async function blindSpotWarnings(policy: Policy, tree: Tree, files: readonly string[]): Promise<Fault[]> {
  const { rules, ruleset } = policy;
  const python = rules.some(readsImports) || ruleset.units.length > 0 ? files.filter(isPythonPath) : [];
  const roots = await missingRoots(policy, tree, await tree.facts(python));
  return [
    ...[...roots.values()].map((message) => ({ path: ["roots"], message })),
    ...[...unreadComponents(rules, files)].map(([id, message]) => ({
      path: ["rules", rules.findIndex((rule) => rule.id === id), "check"],
      message,
    })),
  ];
}

function overlapWarnings(units: readonly Unit[], files: readonly string[]): Fault[] {
  const ownerOf = unitOwner(units);
  return units.flatMap((unit, index) => {
    // A pattern read as a path stands for the files that are not written yet.
    const claimed = [...files.filter(pathMatcher(unit.paths)), ...unit.paths];
    const lost = claimed.find((path) => ![undefined, unit].includes(ownerOf(path)));
    if (lost === undefined) return [];
    const message = `overlaps unit ${ownerOf(lost)?.id}, which comes first and so owns ${lost}`;
    return [{ path: ["units", index, "paths"], message }];
  });
}
