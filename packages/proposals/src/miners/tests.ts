import { groupBy, pathMatcher } from "@lehre/schema";
import { type Candidate, inWords, type Miner, observed } from "./miner.ts";

const MIN_TESTS = 5;

/** Tests that are kept in folders of their own. */
export const tests: Miner = {
  quota: 1,
  async mine({ files, lines, ruleset, languages }): Promise<Candidate[]> {
    const names = languages.flatMap(({ testFiles }) => testFiles);
    const isExcluded = pathMatcher(ruleset.exclude);
    const found = files.filter(pathMatcher(names)).filter((path) => !isExcluded(path));
    const homes = groupBy(found, (path) => /(?:^|\/)(?:tests?|__tests__|spec|e2e)\//.exec(path)?.[0]);
    const housed = [...homes.values()].flat();
    const evidence = [];
    for (const path of housed.slice(0, 20)) if ((await lines(path))[0]) evidence.push({ path, line: 1 });
    if (housed.length < MIN_TESTS || housed.length < 0.9 * found.length) return [];

    const paths = names.filter((name) => found.some(pathMatcher([name])));
    const allowed = [...homes.keys()].map((folder) => (folder.startsWith("/") ? `*${folder}*` : `${folder}*`));
    const rule = observed({
      id: "tests-in-their-folders",
      rationale: `${housed.length} of the ${found.length} test files are in ${inWords(allowed)}. A test elsewhere may never be run, or be shipped with the product.`,
      evidence,
      violates: { path: (paths[0] ?? "").replace("*", "example"), content: "" },
      check: { kind: "require-location", paths, allowed },
    });
    return [{ rule, support: housed.length, worth: 4 }];
  },
};
