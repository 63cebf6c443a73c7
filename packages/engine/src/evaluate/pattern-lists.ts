import { type Alias, compilePattern, type FieldPath, type Matcher, resolvePath } from "@lehre/schema";
import { isModulePattern } from "@lehre/units";
import { dottedNames } from "../patterns/dotted-names.ts";
import { exemptFiles, filePatterns, fileSelector } from "../patterns/files.ts";
import type { PatternList, Selector } from "../patterns/list.ts";
import { pathWarning } from "../patterns/path-warnings.ts";
import type { ActiveRule, Policy } from "./policy.ts";

/** A list of patterns, with its place in the ruleset. */
export interface PlacedList extends PatternList {
  /** Such as `rule no-db`. With `field`, it finds the same list in another ruleset. */
  readonly owner: string;
  readonly path: FieldPath;
  readonly covers: Matcher;
  readonly rule?: ActiveRule;
}

/** Those of the policy's rules, of the units and of the ruleset itself. */
export function patternListsOf({ ruleset, rules, declared, languages, governs }: Policy): PlacedList[] {
  const { units, exclude, roots, aliases } = ruleset;
  const placed = (owner: string, at: FieldPath, lists: readonly PatternList[], rule?: ActiveRule): PlacedList[] =>
    lists.map((list) => ({ ...list, owner, path: [...at, ...list.field], covers: rule?.covers ?? governs, rule }));
  const rooted = languages.filter(({ hasRoots }) => hasRoots);
  return [
    ...rules.flatMap((rule) =>
      placed(`rule ${rule.id}`, ["rules", declared.indexOf(rule), "check"], listsOf(rule), rule),
    ),
    ...units.flatMap((unit, at) => {
      const rivals = units.flatMap((other) => (other === unit ? [] : other.paths));
      const unknown = rooted.map((language): PatternList => {
        const list = dottedNames(["must_not_know"], unit.must_not_know, language);
        return {
          ...list,
          warning: (entry, context) => (isModulePattern(entry) ? list.warning?.(entry, context) : undefined),
        };
      });
      return placed(`unit ${unit.id}`, ["units", at], [{ ...filePatterns(["paths"], unit.paths), rivals }, ...unknown]);
    }),
    ...placed(
      "the ruleset",
      [],
      [
        {
          ...exemptFiles(["exclude"], exclude),
          // What is excluded is often not in the tree: build output, say.
          warning: async (pattern, { tree }) => pathWarning(pattern, await tree.files(), { mustMatch: false }),
        },
        {
          field: ["roots"],
          patterns: roots,
          exempts: true,
          selector: { ...fileSelector(), matcher: (root) => fileSelector().matcher(`${root}/*`) },
        },
        ...aliases.flatMap(aliasLists),
      ],
    ),
  ];
}

function aliasLists({ to, paths }: Alias, at: number): PatternList[] {
  const importers = filePatterns(["aliases", at, "paths"], paths);
  if (to === null) return [importers];
  // Like a specifier, a target may leave out the extension or the index file.
  const matcher: Selector["matcher"] = (target) => {
    const matches = compilePattern(`${resolvePath("", target).replace(/[[?]/g, "[$&]")}*`);
    return ({ path }) => matches(path);
  };
  const warning: PatternList["warning"] = async (target, { tree, isBuilt }) =>
    !isBuilt || (await tree.files()).map((path) => ({ path, names: [] })).some(matcher(target))
      ? undefined
      : "leads to no file";
  return [
    importers,
    { field: ["aliases", at, "to"], patterns: [to], selector: { ...fileSelector(), matcher }, warning },
  ];
}

function listsOf({ check, evaluator }: ActiveRule): PatternList[] {
  const ignored = (evaluator.edges?.ignore ?? []).flatMap((entry, at) =>
    (["from", "to"] as const).map((end) => ({ ...exemptFiles(["ignore", at, end], [entry[end]]), warning: undefined })),
  );
  return [...evaluator.patterns, exemptFiles(["except"], check.except), ...ignored];
}
