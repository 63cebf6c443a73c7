import {
  baseNameOf,
  type FieldPath,
  folderOf,
  isPythonPath,
  literalPrefix,
  type Matcher,
  moduleMatcher,
  pathMatcher,
  type Rule,
  type Ruleset,
} from "@lehre/schema";
import { scriptMatcher } from "../checks/js-import.ts";
import { type ActiveRule, isBlocking, type Policy, policyOf } from "../evaluate/policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { locationOf } from "../resolve/python.ts";
import { scriptId } from "../resolve/script-files.ts";
import type { Tree } from "../tree/tree.ts";

/** A file, with the names by which code can import it. */
export interface Target {
  readonly path: string;
  readonly names: readonly string[];
}

/** How the patterns of a list pick files. */
interface Selector {
  /** With at least the names that these patterns could match. */
  targets(tree: Tree, patterns: readonly string[]): Promise<readonly Target[]>;
  matcher(pattern: string): (target: Target) => boolean;
}

/** Patterns in a ruleset that stand for files of the tree. */
export interface PatternList extends Selector {
  /** Such as `rule no-db`. With `field`, it finds the same list in another ruleset. */
  readonly owner: string;
  readonly field: string;
  readonly path: FieldPath;
  readonly patterns: readonly string[];
  /** To match more is to demand less. */
  readonly exempts: boolean;
  /** Path patterns of the lists that it shares the files with, as a layer does with the other layers. */
  readonly rivals: readonly string[];
}

type Entry = readonly [field: FieldPath, patterns: readonly string[], how: Selector, more?: Partial<PatternList>];

const EXEMPTS = { exempts: true };

/** Those of the blocking rules, of the units and of the ruleset itself. */
export function patternListsOf(ruleset: Ruleset): PatternList[] {
  const policy = policyOf(ruleset);
  const { rules, units, exclude, roots } = ruleset;
  const modules = pythonModules(policy);
  const lists = (owner: string, at: FieldPath, entries: readonly Entry[]): PatternList[] =>
    entries.map(([field, patterns, how, more]) => ({
      owner,
      field: field.join("."),
      path: [...at, ...field],
      patterns,
      exempts: false,
      rivals: [],
      ...how,
      ...more,
    }));
  const folders: Selector = { ...files(), matcher: (root) => files().matcher(`${root}/*`) };
  return [
    ...rules.flatMap((rule, at) => {
      const active = policy.rules[at];
      const entries =
        active && isBlocking(rule) ? entriesOf(rule, active, { modules, scripts: scriptModules(policy, active) }) : [];
      return lists(`rule ${rule.id}`, ["rules", at, "check"], entries);
    }),
    ...units.flatMap((unit, at) =>
      lists(
        `unit ${unit.id}`,
        ["units", at],
        [
          [["paths"], unit.paths, files(), { rivals: units.flatMap((other) => (other === unit ? [] : other.paths)) }],
          [["must_not_know"], unit.must_not_know, modules],
        ],
      ),
    ),
    ...lists(
      "the ruleset",
      [],
      [
        [["exclude"], exclude, files(), EXEMPTS],
        [["roots"], roots, folders, EXEMPTS],
      ],
    ),
  ];
}

function entriesOf({ check }: Rule, { evaluator }: ActiveRule, by: Record<"modules" | "scripts", Selector>): Entry[] {
  const readable = files(evaluator.reads);
  const entries: Entry[] = [[["except"], check.except, files(), EXEMPTS]];
  // To move a file out of a path rule's way is how that rule is kept.
  if (check.kind === "require-location")
    entries.push([["paths"], check.paths, inPlace(check.allowed)], [["allowed"], check.allowed, files(), EXEMPTS]);
  else if ("paths" in check && check.kind !== "forbid-path") entries.push([["paths"], check.paths, readable]);
  if ("allow" in check) {
    const how = check.kind === "python-import" ? by.modules : by.scripts;
    entries.push([["forbid"], check.forbid, how], [["allow"], check.allow, how, EXEMPTS]);
  }
  const [key, groups] =
    "layers" in check ? ["layers", check.layers] : ["groups", "groups" in check ? check.groups : []];
  for (const [at, patterns] of groups.entries())
    entries.push([[key, at], patterns, readable, { rivals: groups.toSpliced(at, 1).flat() }]);
  for (const [at, entry] of ("ignore" in check ? check.ignore : []).entries())
    for (const end of ["from", "to"] as const) entries.push([["ignore", at, end], [entry[end]], files(), EXEMPTS]);
  return entries;
}

function files(reads: Matcher = () => true): Selector {
  return {
    targets: async (tree) => (await tree.files()).map((path) => ({ path, names: [] })),
    matcher(pattern) {
      const matches = pathMatcher([pattern]);
      return ({ path }) => matches(path) && reads(path);
    },
  };
}

/** A misplaced file does not count, so that to rename it is a fix. */
function inPlace(allowed: readonly string[]): Selector {
  return files(pathMatcher(allowed));
}

function pythonModules(policy: Policy): Selector {
  return {
    async targets(tree) {
      const { python } = await resolverOf(tree, policy);
      return (await tree.files())
        .filter(isPythonPath)
        .map((path) => ({ path, names: python.at(locationOf(path)).names }));
    },
    matcher(pattern) {
      const matches = moduleMatcher([pattern]);
      // `db.pool.connect` is about the file of `db.pool`.
      const owner = /^(.+)\.\w+$/.exec(pattern)?.[1];
      return ({ path, names }) =>
        names.some((name) => matches(name) || (name === owner && !baseNameOf(path).startsWith("__init__.")));
    },
  };
}

const NOWHERE = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** An alias is found by asking what the start of each pattern would mean to the rule's files. */
function scriptModules(policy: Policy, { covers }: ActiveRule): Selector {
  return {
    async targets(tree, patterns) {
      const [all, scripts] = [await tree.files(), await (await resolverOf(tree, policy)).scripts()];
      const probes = patterns.map(
        (pattern) => literalPrefix(pattern) + (literalPrefix(pattern) === pattern ? "" : "_"),
      );
      const imports = probes.map((module) => ({ span: NOWHERE, names: [{ module }], typeOnly: false }));
      const aliases = new Map<string, string>();
      for (const importer of new Map(all.filter(covers).map((path) => [folderOf(path), path])).values()) {
        for (const { fact, targets } of await scripts.resolve(importer, imports))
          for (const { module } of targets)
            if (module.paths.length > 0) aliases.set(module.id, fact.names[0]?.module ?? "");
      }
      return all.map((path) => {
        const [id, owner] = [scriptId(path), scripts.packages.around(folderOf(path))];
        const names = [...aliases].flatMap(([place, alias]) => {
          const start = alias.endsWith("_") ? place.slice(0, -1) : undefined;
          return id === place
            ? alias
            : start && id.startsWith(start)
              ? alias.slice(0, -1) + id.slice(start.length)
              : [];
        });
        const name = owner?.folder && owner.values.name;
        return { path, names: [...(name && typeof name === "string" ? [name, `${name}/*`] : []), ...names] };
      });
    },
    matcher(pattern) {
      const matches = scriptMatcher([pattern]);
      return ({ path, names }) => matches({ names, paths: [path] });
    },
  };
}
