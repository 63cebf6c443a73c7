import { expect, test } from "vitest";
import { javascript } from "./index.ts";

const FILES = {
  "package.json": '{ "name": "root" }',
  "packages/ui/index.ts": "",
  "packages/ui/package.json": '{ "name": "ui" }',
  "pnpm-workspace.yaml": "packages: [packages/*]",
  "src/a.ts": "",
  "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
};
const resolver = await javascript.resolver(
  { files: async () => Object.keys(FILES), lines: async (path) => FILES[path]?.split("\n") ?? [] },
  { roots: [], aliases: [] },
);

test.each([
  ["./a.js", "src/a"],
  ["@/a", "src/a"],
  ["ui", "packages/ui"],
  ["fs", "node:fs"],
])("%s names %s", async (module, id) => {
  const [{ targets }] = await resolver.resolve("src/b.ts", [{ names: [{ module }] }]);
  expect(targets[0].module.id).toBe(id);
});

test("a module goes by the name of its package", () =>
  expect(resolver.modules()).toEqual([
    { id: "packages/ui", names: ["ui"], throughPackage: ["ui"], paths: ["packages/ui/index.ts"], found: "file" },
    { id: "src/a", names: ["root"], paths: ["src/a.ts"], found: "file" },
  ]));

test.each([
  ["", "a/b.ts", "./a/b.ts"],
  ["a", "a/b.ts", "./b.ts"],
  ["a/c", "a/b.ts", "../b.ts"],
  ["a/c", "ab/d.ts", "../../ab/d.ts"],
])("from %j, %s is %s", (folder, file, specifier) => expect(javascript.specifierOf(folder, file)).toBe(specifier));
