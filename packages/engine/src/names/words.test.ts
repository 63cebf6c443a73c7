import fc from "fast-check";
import { expect, test } from "vitest";
import { loaded, memoryTree } from "../../../../test/support/memory.ts";
import * as names from "../../../../test/support/name-world.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { policyOf } from "../evaluate/policy.ts";

// Enough files for a sweep to ask for words, where one file alone is asked for all its uses.
const PADDING = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`app/empty${at}.py`, ""]));

test("reading only the uses that have a rule's words finds what reading all of them does", async () => {
  let [filtered, found] = [0, 0];
  await fc.assert(
    fc.asyncProperty(names.use, names.tree, async (check, files) => {
      const ruleset = loaded({ version: 3, check }).value;
      const findingsIn = async (tree, paths) =>
        (await evaluate(policyOf(ruleset, tree.languages), tree, paths)).findings
          .map((each) => JSON.stringify(each))
          .sort();
      const tree = memoryTree({ ...files, ...PADDING });
      const kinds = new Set();
      const facts = (paths, wanted) => {
        for (const kind of wanted) kinds.add(kind);
        return tree.facts(paths, wanted);
      };
      const expected = await findingsIn(memoryTree(files), Object.keys(files));
      expect(await findingsIn({ ...tree, facts }, await tree.files())).toEqual(expected);
      if (!kinds.has("uses")) [filtered, found] = [filtered + 1, found + expected.length];
    }),
    { seed: 19, numRuns: 1200 },
  );
  expect([filtered > 400, found > 200]).toEqual([true, true]);
});
