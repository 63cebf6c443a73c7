import fc from "fast-check";
import { expect, test } from "vitest";
import { showsMore } from "../../../../test/support/arbitraries.ts";
import { afterWrites, baselineOf, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
import { rule } from "../../../../test/support/rules.ts";

const NAMES = ["top/a", "top/b", "low/a", "low/b", "kit/a", "kit/b", "kit/c"];

function worldOf(paths, statements, allowance) {
  const line = fc.oneof(
    { weight: 24, arbitrary: fc.constantFrom(...statements) },
    { weight: 2, arbitrary: fc.constantFrom(...statements).map((text) => `${text} ${allowance}`) },
    { weight: 1, arbitrary: fc.constant("(") },
  );
  const source = fc.array(line, { maxLength: 2 }).map((lines) => lines.join("\n"));
  const orAbsent = fc.option(source, { freq: 5 });
  return {
    tree: fc.record(Object.fromEntries(paths.map((path) => [path, orAbsent]))).map((files) => afterWrites({}, files)),
    edits: fc.dictionary(fc.constantFrom(...paths), orAbsent, { minKeys: 1, maxKeys: 2 }),
  };
}

const WORLDS = {
  Python: worldOf(
    [...NAMES.map((name) => `${name}.py`), "kit/__init__.py", "kit/a/__init__.py"],
    NAMES.flatMap((name) => [`import ${name.replace("/", ".")}`, `from ${name.replace("/", " import ")}`]).concat(
      "from . import a",
    ),
    "# lehre: allow the-rule -- old",
  ),
  TypeScript: worldOf(
    [...NAMES.map((name) => `${name}.ts`), "kit/index.ts", "kit/a.js"],
    [...NAMES.flatMap((name) => [`../${name}`, `~/${name}.js`]), "../kit", "."].map((name) => `import "${name}";`),
    "// lehre: allow the-rule -- old",
  ),
};
const TSCONFIG = { "tsconfig.json": '{"compilerOptions": {"paths": {"~/*": ["./*"]}}}' };

const CHECKS = [
  { kind: "layers", layers: [["top/*"], ["low/*"]] },
  { kind: "independence", groups: [["top/a.*"], ["top/b.*"], ["low/*"]] },
  { kind: "no-cycles", paths: ["kit/*", "low/*"] },
];

test.each([
  ...Object.keys(WORLDS).flatMap((language) => CHECKS.map((check) => ({ language, ...check }))),
  { language: "Python", kind: "python-import", paths: ["low/*"], forbid: ["top.*"], allow: ["top.b"], indirect: true },
])("in $language, $kind near a write gives the verdict of the whole graph", async ({ language, ...check }) => {
  const seen = { true: 0, false: 0 };
  const { tree, edits } = WORLDS[language];
  await fc.assert(
    fc.asyncProperty(tree, edits, async (sources, writes) => {
      const [fields, files] = [
        { version: 2, rules: [rule(check)] },
        { ...sources, ...TSCONFIG },
      ];
      const near = await verdictOn(fields, files, writes);
      // A write to a file that is no source keeps every rule whole.
      expect(near).toEqual(await verdictOn(fields, files, { ...writes, "notes.txt": "" }));
      seen[near.allowed]++;
    }),
    { seed: 8, numRuns: 1500 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(100);
});

test.each(CHECKS)("one import more is judged as by the whole graph, with a baseline too: $kind", async (check) => {
  const statement = fc.constantFrom(
    ...NAMES.flatMap((name) => [`import ${name.replace("/", ".")}`, `from ${name.replace("/", " import ")}`]),
  );
  const line = fc.oneof(
    statement,
    statement,
    statement.map((text) => `if TYPE_CHECKING: ${text}`),
  );
  const source = fc.array(line, { maxLength: 3 }).map((lines) => lines.join("\n"));
  const world = fc.record({
    files: fc.record(Object.fromEntries(NAMES.map((name) => [`${name}.py`, source]))),
    path: fc.constantFrom(...NAMES.map((name) => `${name}.py`)),
    added: line,
    options: fc.constantFrom(
      {},
      { typeOnly: "ignore" },
      { ignore: [{ from: "kit/*", to: "kit/a.py", reason: "Old." }] },
    ),
    spare: fc.constantFrom(undefined, 0, 1),
  });
  const seen = { true: 0, false: 0 };
  await fc.assert(
    fc.asyncProperty(world, async ({ files, path, added, options, spare }) => {
      const fields = { version: 2, rules: [rule({ ...check, ...options })] };
      const writes = { [path]: `${files[path]}\n${added}` };
      const baseline =
        spare === undefined
          ? []
          : (await baselineOf(fields, files)).map((entry) => ({ ...entry, count: entry.count + spare }));
      const more = { baseline: async () => ({ status: "loaded", value: baseline }) };
      const near = await verdictOn(fields, files, writes, more);
      expect(near).toEqual(await verdictOn(fields, files, { ...writes, "notes.txt": "" }, more));
      seen[near.allowed]++;
    }),
    { seed: 10, numRuns: 1600 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(80);
});

test("a baseline's entry that an old import uses up does not excuse a new one", async () => {
  const fields = { version: 2, rules: [rule(CHECKS[0])] };
  const files = { "top/a.py": "", "low/a.py": "import top.a" };
  const value = await baselineOf(fields, files);
  const writes = { "low/a.py": "import top.a\nfrom top import a" };
  const { findings } = await verdictOn(fields, files, writes, { baseline: async () => ({ status: "loaded", value }) });
  expect(findings.map(({ line }) => line)).toEqual([2]);
});

test("a script that comes or goes is denied exactly when another file's import becomes forbidden by it", async () => {
  const fields = {
    version: 2,
    check: { kind: "js-import", paths: ["*"], forbid: ["kit/a.js", "kit/index.ts"], allow: ["kit/a.ts"] },
  };
  const plain = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text?.replace(/\(|\/\/.*/g, "") ?? null]));
  let denied = 0;
  await fc.assert(
    fc.asyncProperty(WORLDS.TypeScript.tree.map(plain), WORLDS.TypeScript.edits.map(plain), async (sources, writes) => {
      const files = { ...sources, ...TSCONFIG };
      const { findings } = await verdictOn(fields, files, writes);
      const [before, after] = [await sweepOf(fields, files), await sweepOf(fields, afterWrites(files, writes))];
      expect(findings.length > 0).toBe(showsMore(after, before));
      denied += Number(findings.some(({ path }) => !(path in writes)));
    }),
    { seed: 9, numRuns: 800 },
  );
  expect(denied).toBeGreaterThan(3);
});
