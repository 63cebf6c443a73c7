// Patterns for a specifier, a package or a file, such as `@/db/*`, `react` or `src/db/*`.

import {
  AT_ROOT,
  baseNameOf,
  type FieldPath,
  fileMatcher,
  folderOf,
  type Language,
  NOWHERE,
  STANDARD_LIBRARY,
  specifierMatcher,
} from "@lehre/schema";
import { resolverOf } from "../graph/resolve.ts";
import { needsVersion, OF_THE_TREE, type PatternList, plainStart, type Selector } from "./list.ts";
import { notAModule } from "./not-modules.ts";
import { pathWarning } from "./path-warnings.ts";

const topNames = new WeakMap<readonly string[], ReadonlySet<string>>();

/** `src/db/*` and `lodash/*` look alike. Only the tree tells that the one is about its files, and the other a library. */
export function namesFiles(pattern: string, files: readonly string[]): boolean {
  const names = topNames.get(files) ?? new Set(files.flatMap((path) => [path.replace(/\/.*/s, ""), baseNameOf(path)]));
  topNames.set(files, names);
  const [start = ""] = pattern.split("/");
  if (pattern.startsWith(AT_ROOT) || names.has(start)) return true;
  return plainStart(start) !== start && [...names].some(fileMatcher([start]));
}

export function specifiers(field: FieldPath, patterns: readonly string[], language: Language): PatternList {
  return {
    field,
    patterns,
    selector: selectorFor(language),
    async warning(pattern, context) {
      const { tree, graph, isBuilt, settings } = context;
      if (/[^/]#[\w$*]/.test(pattern)) return notAModule(pattern, context);
      if (pattern === STANDARD_LIBRARY) return needsVersion(settings);
      const files = await tree.files();
      // A package that is not imported is what the rule wants. Only a pattern for files must match one.
      if (!files.some((path) => path.startsWith(`${pattern.split("/")[0]}/`))) return undefined;
      const [seen, matches] = [await graph(), specifierMatcher([pattern], settings)];
      const isImported = seen.files.flatMap(seen.edgesOf).some(({ to }) => matches(to));
      return isImported ? undefined : pathWarning(pattern, files, { mustMatch: isBuilt });
    },
  };
}

/** An alias is found by asking what the start of each pattern would mean to the rule's files. */
function selectorFor(language: Language): Selector {
  return {
    async targets(tree, patterns, { settings, covers }) {
      const [all, resolver] = [await tree.files(), await resolverOf(tree, settings, language)];
      const starts = patterns.map((pattern) => plainStart(pattern) + (plainStart(pattern) === pattern ? "" : "_"));
      const imports = starts.map((module) => ({ span: NOWHERE, names: [{ module }], typeOnly: false }));
      const aliases = new Map<string, string>();
      for (const importer of new Map(all.filter(covers).map((path) => [folderOf(path), path])).values()) {
        for (const { fact, targets } of await resolver.resolve(importer, imports))
          for (const { module } of targets)
            if (module.paths.length > 0) aliases.set(module.id, fact.names[0]?.module ?? "");
      }
      const packages = new Map(resolver.modules().map(({ paths, throughPackage }) => [paths[0], throughPackage]));
      return all.map((path) => {
        const id = language.moduleId(path);
        const names = [...aliases].flatMap(([place, alias]) => {
          if (id === place) return alias;
          const start = alias.endsWith("_") ? place.slice(0, -1) : undefined;
          return start && id.startsWith(start) ? alias.slice(0, -1) + id.slice(start.length) : [];
        });
        return { path, names: [...(packages.get(path) ?? []).flatMap((name) => [name, `${name}/*`]), ...names] };
      });
    },
    matcher(pattern) {
      const matches = specifierMatcher([pattern], OF_THE_TREE);
      return ({ path, names }) => matches({ names, paths: [path] });
    },
  };
}
