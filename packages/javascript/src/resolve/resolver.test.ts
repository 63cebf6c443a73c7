import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { typeScriptResolver } from "../../../../scripts/typescript/resolution.mjs";
import { memoryTree } from "../../../../test/support/memory.ts";
import { javascript } from "../index.ts";

const some = (model) => fc.record(model, { requiredKeys: [] });
const one = fc.constantFrom;

const STEMS = [
  "src/a",
  "src/a/index",
  "src/db/a",
  "src/db/index",
  "src/ui/a",
  "gen/a",
  "gen/ui/a",
  "kit/src/a",
  "kit/a",
];
const modules = fc.uniqueArray(
  fc.tuple(one(...STEMS), one(".ts", ".ts", ".tsx", ".d.ts", ".js", ".ios.ts", ".mts")).map((parts) => parts.join("")),
  { minLength: 8, maxLength: 24 },
);
const IMPORTERS = ["src/ui/view.ts", "src/ui/view.test.ts", "src/main.mts", "src/old.cts", "tool.ts", "kit/src/own.ts"];
const SPECIFIERS = `./a ./a.js ./a.mjs ../a ../a/ ../db ./db .. @/a @/a.js @/db @/db/a @db a db/a src/a src/db
  #a #lib #db/a #db/a.js lib lib/a lib/a.js lib/x/a app app/a`.split(/\s+/);

const paths = some({
  "@/*": one(["./src/*"], ["./gen/*", "./src/*"], [`\${configDir}/src/*`], ["../src/*"]),
  "@/db/*": one(["./gen/*"], ["./src/db/*"]),
  "@/*.js": one(["./gen/*"]),
  "@db": one(["./src/db"], ["./src/db/a.ts"]),
  "*": one(["./gen/*"], ["./src/*"]),
});
const resolution = one(
  { module: "esnext", moduleResolution: "bundler" },
  { module: "preserve", moduleResolution: null },
  { module: "nodenext", moduleResolution: null },
  { module: "commonjs", moduleResolution: null },
);
const compilerOptions = fc
  .tuple(
    resolution,
    some({
      paths,
      baseUrl: one(".", "./src", ".."),
      rootDirs: one(["src", "gen"], ["src/ui", "src/db"]),
      moduleSuffixes: one([".ios", ""], ["", ".ios"]),
      customConditions: one(["dev"]),
    }),
  )
  .map((parts) => Object.assign({}, ...parts));
const config = (more = {}) =>
  some({
    compilerOptions,
    include: one(["src"], ["src/**/*"], ["*.ts"], ["**/*"], ["src/ui/*", "kit"], ["../src"]),
    exclude: one(["**/*.test.ts"], ["src/ui"], []),
    ...more,
    // What holds when nothing is said depends on TypeScript's version.
  }).filter((each) => each.compilerOptions ?? each.extends);
const referring = (...names) => fc.shuffledSubarray(names.map((path) => ({ path })));
const extending = { extends: one("./conf/base.json", "./conf/base", ["./conf/base", "./tsconfig.b.json"]) };

const target = (...files) => {
  const leaf = one(...files);
  const conditions = fc.uniqueArray(one("types", "import", "require", "node", "dev", "browser", "default"));
  const branch = (below) =>
    conditions.chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, below]))));
  return fc.oneof(leaf, branch(fc.oneof(leaf, leaf, branch(leaf))), fc.array(leaf, { minLength: 1, maxLength: 2 }));
};
const configs = fc.record({
  "tsconfig.json": config({
    ...extending,
    files: one([]),
    references: referring("./tsconfig.a.json", "./tsconfig.b.json", "./kit"),
  }),
  "tsconfig.a.json": config(extending),
  "tsconfig.b.json": config(),
  "conf/base.json": config(),
  "src/tsconfig.json": fc.option(config({ extends: one("../tsconfig.json") }), { freq: 2 }),
  "kit/tsconfig.json": config(),
  "package.json": some({
    type: one("module"),
    exports: some({ ".": target("./src/a.js", "./gen/a.js"), "./*": target("./src/*.js", "./gen/*.js") }),
    imports: some({
      "#a": target("./src/a.js", "./gen/exact.ts", "./src/db/a.js"),
      "#lib": one("lib", "lib/a", { node: "lib/a.js" }),
      "#db/*": target("./src/db/*.js", "./gen/*.js"),
      "#db/*.js": target("./src/ui/*.js"),
    }),
  }).map((fields) => ({ name: "app", workspaces: ["kit"], dependencies: { lib: "*" }, ...fields })),
  "kit/package.json": some({
    main: one("a.js", "./src/a"),
    types: one("index.d.ts", "src/own.ts"),
    exports: some({
      ".": target("./a.js", "./src/a.js"),
      "./*": target("./*.js", "./src/*.js"),
      "./*.js": target("./src/*.js"),
      "./x/*": target("./*.js"),
    }),
  }).map((fields) => ({ name: "lib", ...fields })),
});

/** The files as `ts.sys` would show them at /app, with the workspace's package linked as npm links it. */
function systemOf(files) {
  const real = (path) => path.replace(/^\/app\/node_modules\/lib(?=\/|$)/, "/app/kit");
  const readFile = (path) => (path.startsWith("/app/") ? files[real(path).slice(5)] : undefined);
  const below = (folder) => {
    const start = `${real(folder).replace(/\/$/, "")}/`;
    return Object.keys(files).flatMap((path) =>
      `/app/${path}`.startsWith(start) ? `/app/${path}`.slice(start.length) : [],
    );
  };
  const entriesIn = (folder) => ({
    files: below(folder).filter((name) => !name.includes("/")),
    directories: [...new Set(below(folder).flatMap((name) => /^[^/]+(?=\/)/.exec(name)?.[0] ?? []))],
  });
  return {
    ...ts.sys,
    readFile,
    realpath: real,
    getCurrentDirectory: () => "/app",
    getFileSize: () => 0,
    fileExists: (path) => readFile(path) !== undefined,
    directoryExists: (path) => path === "/app/node_modules" || below(path).length > 0,
    getDirectories: (path) => entriesIn(path).directories,
    readDirectory: (path, extensions, exclude, include, depth) =>
      ts.matchFiles(path, extensions, exclude, include, true, "/app", depth, entriesIn, real),
  };
}

test("whatever TypeScript resolves to a file, lehre resolves to that file", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(configs, modules, async (json, sources) => {
      const files = Object.fromEntries([
        ...Object.entries(json).flatMap(([path, value]) => (value ? [[path, JSON.stringify(value)]] : [])),
        ...[...sources, ...IMPORTERS, "gen/exact.ts", "kit/index.d.ts"].map((path) => [path, ""]),
      ]);
      const theirs = typeScriptResolver(systemOf(files));
      const ours = await javascript.resolver(memoryTree(files), { roots: [], aliases: [] });
      for (const importer of IMPORTERS) {
        for (const module of SPECIFIERS) {
          for (const required of [undefined, true]) {
            const expected = theirs(`/app/${importer}`, module, required)?.slice(5);
            if (expected === undefined) continue;
            // A type is taken from the compiler's file alone.
            const [{ targets }] = await ours.resolve(importer, [{ names: [{ module, required }], typeOnly: true }]);
            const found = targets.map(({ module }) => module.found === "file" && module.paths[0]);
            expect(found, `${importer} ${required ? "requires" : "imports"} ${module}`).toEqual([expected]);
            compared++;
          }
        }
      }
    }),
    { seed: 17, numRuns: 100 },
  );
  expect(compared).toBeGreaterThan(5000);
});
