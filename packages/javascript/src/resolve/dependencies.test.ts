import { expect, test } from "vitest";
import { memoryTree } from "../../../../test/support/memory.ts";
import { javascript } from "../index.ts";

const any = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "*"]));
const FILES = {
  "package.json": { name: "top", workspaces: ["*"], dependencies: any("zod"), devDependencies: any("vitest") },
  "app/package.json": {
    name: "app",
    dependencies: any("react ui @types/a__b"),
    peerDependencies: any("peer"),
    optionalDependencies: any("optional"),
    devDependencies: any("zod preact @types/geojson"),
    imports: { "#lib": "react/jsx-runtime", "#own": "./src/a.ts", "#fs": "fs", "#kit": "kit" },
  },
  "app/tsconfig.json": {
    compilerOptions: {
      baseUrl: "src",
      paths: {
        "@/*": ["*"],
        "@a*": ["a*"],
        "kit/parts/*": ["../../kit/*"],
        "@up/*": ["../../../*"],
        "react-dom": ["../node_modules/preact/compat"],
        react: ["../node_modules/@types/react"],
      },
    },
  },
  "app/src/a.ts": "",
  "app/src/components/Old.ts": "",
  "app/src/constants/old.ts": "",
  "app/src/react/a.ts": "",
  "ui/package.json": { name: "ui", dependencies: any("lodash") },
  "ui/index.ts": "",
  "kit/package.json": { name: "kit" },
  "kit/index.ts": "",
  "site/package.json": { dependencies: any("nuxt") },
  "site/nuxt.config.ts": "",
  "blog/package.json": { dependencies: any("next @docusaurus/core") },
  "lost/tsconfig.json": { extends: "missing" },
};
const ALIASES = [
  { from: "cfg", to: "app/src/cfg", paths: [] },
  { from: "virtual", to: null, paths: [] },
];

async function moduleOf(specifier, importer = "app/src/a.ts", files = FILES) {
  const texts = Object.entries(files).map(([path, value]) => [path, value && JSON.stringify(value)]);
  const resolver = await javascript.resolver(memoryTree(Object.fromEntries(texts)), { roots: [], aliases: ALIASES });
  const [{ targets }] = await resolver.resolve(importer, [{ names: [{ module: specifier }], typeOnly: false }]);
  return targets[0].module;
}

test.each([
  ["react", "react", "runtime", "app/"],
  ["react/jsx-runtime", "react", "runtime", "app/"],
  ["peer", "peer", "runtime", "app/"],
  ["raw-loader!optional/a.css?inline", "optional", "runtime", "app/"],
  ["zod", "zod", "runtime", ""],
  ["vitest", "vitest", "dev", ""],
  ["geojson", "geojson", "types", "app/"],
  ["@a/b/c", "@a/b", "types", "app/"],
  ["lodash", "lodash", "nothing", "app/"],
  ["constructor", "constructor", "nothing", "app/"],
  ["process/browser", "process", "nothing", "app/"],
  ["ui", "ui", "runtime", "app/"],
  ["kit/unwritten", "kit", "nothing", "app/"],
  ["#lib", "react", "runtime", "app/"],
  ["#kit", "kit", "nothing", "app/"],
  ["react-dom", "preact", "dev", "app/"],
])("%s needs the package %s, declared as %s", async (specifier, name, declared, folder) => {
  const { dependency, standard } = await moduleOf(specifier);
  expect(dependency).toEqual({ name, declared, manifest: `${folder}package.json` });
  expect(standard).toBeUndefined();
});

test.each(
  "./a ../../ui /a @/a @/new kit/parts/new @up/a cfg virtual #own #none ~/a app/a top bun electron/main vscode bun:test npm:a https://a.b/c".split(
    " ",
  ),
)("%s needs no package", async (specifier) => expect(await moduleOf(specifier)).not.toHaveProperty("dependency"));

test.each(["fs", "fs/promises", "node:fs", "node:test", "node:sqlite", "#fs"])("%s is built in", async (specifier) => {
  const { dependency, standard } = await moduleOf(specifier);
  expect([dependency, standard]).toEqual([undefined, true]);
});

test.each(["components/New", "constants/deep/new"])(
  "%s under baseUrl is a file yet to be written",
  async (specifier) => {
    const { id, dependency, paths } = await moduleOf(specifier);
    expect([id, dependency, paths[0]]).toEqual([`app/src/${specifier}`, undefined, `app/src/${specifier}.ts`]);
  },
);

test("what a framework provides needs no package", async () => {
  expect(await moduleOf("vue", "site/a.ts")).not.toHaveProperty("dependency");
  for (const name of ["server-only", "@theme/Layout", "@docusaurus/Link"])
    expect(await moduleOf(name, "blog/a.ts")).not.toHaveProperty("dependency");
  expect(await moduleOf("vue")).toHaveProperty("dependency.declared", "nothing");
});

test("an unplaced name may be a package", async () =>
  expect(await moduleOf("left-pad", "lost/a.ts")).toMatchObject({ unplaced: {}, dependency: { name: "left-pad" } }));

test("a project may have no manifest", async () =>
  expect((await moduleOf("a", "a.ts", {})).dependency).toEqual({
    name: "a",
    declared: "nothing",
    manifest: undefined,
  }));
