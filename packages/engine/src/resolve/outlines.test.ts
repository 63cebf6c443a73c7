// The short cuts that take an outline must agree with resolving the imports.
import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryTree } from "../../../../test/support/memory.ts";
import { moduleReached, outlineOf } from "../../../schema/src/index.ts";
import { PythonModules } from "./python.ts";
import { locationsIn } from "./python-outlines.ts";
import { scriptModules } from "./script.ts";

const span = { line: 1, column: 1, endLine: 1, endColumn: 1 };
const factsWith = (imports) => ({ status: "read", imports: imports.map((each) => ({ span, ...each })) });
const pathOf = (folders, files) =>
  fc
    .tuple(fc.array(fc.constantFrom(...folders), { maxLength: 2 }), fc.constantFrom(...files))
    .map((parts) => parts.flat().join("/"));

test("Python's outline leads to the modules that its imports reach", () => {
  const word = fc.constantFrom("a", "b", "src");
  const path = pathOf(["a", "b", "src"], ["a.py", "b.py", "b.pyi", "__init__.py", "setup.cfg"]);
  const module = fc
    .tuple(fc.constantFrom("", "", ".", ".."), fc.array(word, { maxLength: 2 }))
    .map(([dots, words]) => dots + words.join(".") || "a");
  const statement = fc.record({
    names: fc.array(fc.record({ module, member: word }, { requiredKeys: ["module"] }), { minLength: 1, maxLength: 3 }),
    typeOnly: fc.boolean(),
  });
  const importer = fc.tuple(path, fc.array(statement, { maxLength: 3 }), fc.boolean());
  fc.assert(
    fc.property(fc.uniqueArray(path, { minLength: 3 }), fc.array(importer), (files, importers) => {
      const modules = new PythonModules(files, []);
      for (const [from, imports, countsTypes] of importers) {
        const facts = factsWith(imports);
        const counted = modules.resolve(from, facts.imports).filter(({ fact }) => countsTypes || !fact.typeOnly);
        const reached = counted
          .flatMap(({ targets }) => targets.map(moduleReached))
          .filter(({ paths }) => paths.length > 0);
        const located = locationsIn(modules, from, outlineOf(facts), countsTypes).map((location) =>
          modules.at(location),
        );
        const distinct = (list) => [...new Set(list.map(({ found, paths }) => `${found} ${paths}`))];
        expect(distinct(located)).toEqual(distinct(reached));
      }
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test("a script's outline shows each importer of a file", async () => {
  const path = pathOf(
    ["a", "b", ".c", "[d]"],
    ["a.ts", "a.b.ts", "a-b.js", "index.ts", "index.d.ts", "[d].tsx", ".c.js"],
  );
  const steps = fc.array(fc.constantFrom("a", "b", ".c", "[d]", "..", ".", "", "index", "a.js", "a.b", "a-b"), {
    maxLength: 3,
  });
  const specifier = fc
    .tuple(fc.constantFrom(".", ".", "..", "~", "kit"), steps, fc.constantFrom("", "", "?raw"))
    .map(([start, rest, query]) => [start, ...rest].join("/") + query);
  const statement = fc.record({ names: specifier.map((module) => [{ module }]), typeOnly: fc.boolean() });
  const configuration = fc.subarray([
    ["tsconfig.json", '{"compilerOptions": {"paths": {"~/*": ["./*"]}}}'],
    ["a/tsconfig.json", '{"compilerOptions": {"paths": {"~/*": ["./b/*"]}}}'],
    ["package.json", '{"workspaces": ["b"], "main": "a/a.js"}'],
    ["b/package.json", '{"name": "kit", "main": "a-b.js"}'],
  ]);
  let found = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(path, fc.array(statement, { maxLength: 2 }), { minKeys: 8 }),
      configuration,
      async (sources, configs) => {
        const tree = memoryTree({ ...sources, ...Object.fromEntries(configs) });
        const modules = await scriptModules(tree, await tree.files());
        const importers = new Map(Object.entries(sources).map(([from, imports]) => [from, factsWith(imports)]));
        for (const file of importers.keys()) {
          const expected = [];
          for (const [from, { imports }] of importers)
            if ((await modules.resolve(from, imports)).some(({ targets }) => targets[0].module.paths.includes(file)))
              expected.push(from);
          expect(await modules.importersOf([file], importers)).toEqual(expected);
          found += expected.length;
        }
      },
    ),
    { seed: 2, numRuns: 1500 },
  );
  expect(found).toBeGreaterThan(300);
});
