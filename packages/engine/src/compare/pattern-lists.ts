import {
  type FieldPath,
  isPythonPath,
  isScriptPath,
  type Matcher,
  moduleMatcher,
  pathMatcher,
  type Rule,
  type Ruleset,
} from "@lehre/schema";
import { scriptMatcher } from "../checks/js-import.ts";
import { fileReached } from "../graph/edges.ts";
import { loadGraph } from "../graph/load.ts";
import { type ActiveRule, isBlocking, type Policy, policyOf } from "../policy.ts";
import { resolverOf } from "../resolve/modules.ts";
import { locationOf } from "../resolve/python.ts";
import { baseNameOf, folderOf, type Tree } from "../tree.ts";

/** A file, with the names by which code can import it. */
export interface Target {
  readonly path: string;
  readonly names: readonly string[];
}

/** How the patterns of a list pick files. */
interface Selector {
  targets(tree: Tree): Promise<readonly Target[]>;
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
  const [modules, scripts] = [pythonModules(policy), scriptModules(policy)];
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
      const entries = active && isBlocking(rule) ? entriesOf(rule, active, { modules, scripts }) : [];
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

/** An alias is known by its uses, and a package of the workspace by its manifest. */
function scriptModules(policy: Policy): Selector {
  return {
    async targets(tree) {
      const graph = await loadGraph({ covers: isScriptPath, follows: () => false }, policy, tree);
      const { packages } = await (await resolverOf(tree, policy)).scripts();
      const names = new Map((await tree.files()).map((path) => [path, new Set<string>()]));
      for (const edge of graph.sources.flatMap(graph.edgesOf))
        for (const name of edge.to.names) if (!name.startsWith(".")) names.get(fileReached(edge) ?? "")?.add(name);
      for (const [path, known] of names) {
        const name = baseNameOf(path) === "package.json" && packages.at(folderOf(path))?.values.name;
        if (typeof name === "string") known.add(name).add(`${name}/*`);
      }
      return [...names].map(([path, known]) => ({ path, names: [...known] }));
    },
    matcher(pattern) {
      const matches = scriptMatcher([pattern]);
      return ({ path, names }) => matches({ names, paths: [path] });
    },
  };
}
