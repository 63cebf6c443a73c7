import { policyOf, survey } from "@lehre/engine/internal";
import { pathMatcher } from "@lehre/schema";
import type { VettingContext } from "../context.ts";
import type { Codebase } from "./miner.ts";

const atAnyDepth = (folders: string): string[] => folders.split(" ").flatMap((name) => [`${name}/*`, `*/${name}/*`]);

// Such code breaks the habits of the rest for good reasons, so no rule is drawn from it or laid on it.
const ASIDE_FOLDERS = [
  ...atAnyDepth("tests __tests__ __mocks__ fixtures vendor third_party"),
  ..."test examples docs scripts bench benchmarks".split(" ").map((name) => `${name}/*`),
];
const ASIDE_FILES = ["*.test.*", "*.spec.*", "*.stories.*", "*.config.*", ".*"];

const NESTED_TEST = "*/test/*";
const inNestedTest = pathMatcher([NESTED_TEST]);

export async function codebaseOf({ ruleset, tree }: VettingContext): Promise<Codebase> {
  const { languages } = tree;
  const all = await survey(policyOf(ruleset, languages), tree);
  const isAside = [
    ...ASIDE_FOLDERS,
    ...ASIDE_FILES,
    ...languages.flatMap((each) => [...each.testFiles, ...each.toolFiles]),
  ].map((pattern) => ({ pattern, matches: pathMatcher([pattern]) }));
  // A nested `test` folder that other code imports is a toolkit for tests, and part of the product.
  const isToolkit = all.imports.some(
    ({ path, file = "" }) => inNestedTest(file) && !inNestedTest(path) && !isAside.some(({ matches }) => matches(path)),
  );
  const kinds = isToolkit ? isAside : [...isAside, { pattern: NESTED_TEST, matches: inNestedTest }];
  const aside = new Map(
    all.sources.flatMap((path) => {
      const pattern = kinds.find(({ matches }) => matches(path))?.pattern;
      return pattern === undefined ? [] : [[path, pattern] as const];
    }),
  );
  const isProduct = ({ path }: { path: string }): boolean => !aside.has(path);
  return {
    ruleset,
    files: await tree.files(),
    sources: all.sources.filter((path) => !aside.has(path)),
    imports: all.imports.filter(isProduct).filter(({ file }) => !aside.has(file ?? "")),
    // Only patterns that match a file, since `validate` warns of any other.
    aside: [...new Set(aside.values())].filter((pattern) => pattern.startsWith("*") || !pattern.includes("/")),
    languages,
    lines: (path) => tree.lines(path),
    facts: (paths, wanted) => tree.facts(paths, wanted),
  };
}
