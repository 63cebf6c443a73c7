import { survey } from "@lehre/engine";
import { pathMatcher } from "@lehre/schema";
import type { Desk } from "../desk.ts";
import type { Ground } from "./miner.ts";

const atAnyDepth = (folders: string): string[] => folders.split(" ").flatMap((name) => [`${name}/*`, `*/${name}/*`]);

// Such code breaks the habits of the rest for good reasons, so no rule is drawn from it or laid on it.
const isAside = [
  ...atAnyDepth("tests __tests__ __mocks__ fixtures vendor third_party"),
  ..."test examples docs scripts bench benchmarks".split(" ").map((name) => `${name}/*`),
  ..."test_*.py *_test.py tests.py conftest.py setup.py *.test.* *.spec.* *.stories.* *.config.* *.min.js .*".split(
    " ",
  ),
].map((pattern) => ({ pattern, matches: pathMatcher([pattern]) }));

export async function groundOf({ ruleset, tree }: Desk): Promise<Ground> {
  const all = await survey(ruleset, tree);
  const aside = new Map(
    all.sources.flatMap((path) => {
      const pattern = isAside.find(({ matches }) => matches(path))?.pattern;
      return pattern === undefined ? [] : [[path, pattern] as const];
    }),
  );
  const isProduct = ({ path }: { path: string }): boolean => !aside.has(path);
  return {
    ruleset,
    files: await tree.files(),
    sources: all.sources.filter((path) => !aside.has(path)),
    imports: all.imports.filter(isProduct).filter(({ file }) => !aside.has(file ?? "")),
    constructs: all.constructs.filter(isProduct),
    asideIn(paths) {
      const matches = pathMatcher(paths);
      return [...new Set([...aside].filter(([path]) => matches(path)).map(([, pattern]) => pattern))];
    },
    lines: (path) => tree.lines(path),
  };
}
