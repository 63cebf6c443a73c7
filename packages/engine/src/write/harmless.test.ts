import fc from "fast-check";
import { expect, test } from "vitest";
import { afterWrites, memoryTree, verdictOn } from "../../../../test/support/memory.ts";
import { rule } from "../../../../test/support/rules.ts";
import { isManifest } from "../resolve/python.ts";

const name = fc.constantFrom("a", "b", "c", "d", "src");
const names = (maxLength) => fc.array(name, { minLength: 1, maxLength });
const dotted = names(3).map((parts) => parts.join("."));
const inFolder = (files) =>
  fc.tuple(fc.array(name, { maxLength: 3 }), files).map(([folders, file]) => [...folders, file].join("/"));

const module = inFolder(fc.constantFrom("a.py", "b.py", "d.py", "e.py", "__init__.py"));
const statement = fc.oneof(
  dotted.map((text) => `import ${text}`),
  fc
    .tuple(fc.constantFrom("", "", ".", ".."), dotted, name)
    .map(([dots, from, member]) => `from ${dots}${from} import ${member}`),
);
const pattern = fc.tuple(dotted, fc.constantFrom("", ".*", ".*", "*")).map((parts) => parts.join(""));

function glanceAt(files, known) {
  return {
    manifests: () => known,
    entries(folder) {
      const lead = folder && `${folder}/`;
      const below = Object.keys(files).flatMap((path) =>
        path.startsWith(lead) ? [path.slice(lead.length).split("/")] : [],
      );
      const heads = (isFile) => [
        ...new Set(below.filter(({ length }) => (length === 1) === isFile).map(([head]) => head)),
      ];
      return { files: heads(true), folders: heads(false) };
    },
    hasSwept: (paths) => paths.length > 0,
  };
}

test("a glance gives the verdict of a listing, even if one manifest is newer than the last listing", async () => {
  const world = fc.record({
    sources: fc.dictionary(module, statement, { minKeys: 6, maxKeys: 14 }),
    manifests: fc.uniqueArray(inFolder(fc.constant("pyproject.toml")), { maxLength: 4 }),
    forbid: fc.uniqueArray(pattern, { minLength: 1, maxLength: 2 }),
    allow: fc.array(pattern, { maxLength: 1 }),
    target: fc.oneof(module, fc.nat()),
    added: statement,
  });
  const seen = { unlisted: 0, denied: 0 };
  await fc.assert(
    fc.asyncProperty(world, async ({ sources, manifests, forbid, allow, target, added }) => {
      const files = { ...sources, ...Object.fromEntries(manifests.map((path) => [path, ""])) };
      const path = typeof target === "string" ? target : Object.keys(sources)[target % Object.keys(sources).length];
      const writes = { [path]: `${files[path] ?? ""}\n${added}` };
      const fields = { version: 2, check: { kind: "python-import", paths: ["*"], forbid, allow } };
      const after = memoryTree(afterWrites(files, writes));
      let isListed = false;
      const watched = {
        ...after,
        files() {
          isListed = true;
          return after.files();
        },
      };
      const glance = glanceAt(files, Object.keys(files).filter(isManifest).slice(1));
      const verdict = await verdictOn(fields, files, writes, { glance, after: watched });
      expect(verdict).toEqual(await verdictOn(fields, files, writes));
      seen.unlisted += Number(!isListed);
      seen.denied += Number(!verdict.allowed);
    }),
    { seed: 6, numRuns: 5000 },
  );
  expect(Math.min(seen.unlisted, seen.denied)).toBeGreaterThan(400);
});

test("a chain from a script through a Python file is judged too", async () => {
  const rules = [
    { ...rule({ kind: "js-import", paths: ["web/*"], forbid: ["requests"], indirect: true }), id: "scripts" },
    rule({ kind: "python-import", paths: ["py/*"], forbid: ["django"] }),
  ];
  const files = { "web/a.ts": 'import "../py/h.py";', "py/h.py": "" };
  const more = { glance: glanceAt(files, []) };
  const { findings } = await verdictOn({ version: 2, rules }, files, { "py/h.py": "import requests" }, more);
  expect(findings.map(({ rule_id }) => rule_id)).toEqual(["scripts"]);
});
