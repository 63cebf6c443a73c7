// What tools other than TypeScript make of an import.
import { expect, test } from "vitest";
import { memoryTree } from "../../../../test/support/memory.ts";
import { javascript } from "../index.ts";

async function resolved(files, importer, source) {
  const texts = Object.entries({ "src/db/pool.ts": "", ...files }).map(([path, value]) => [
    path,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  const resolver = await javascript.resolver(memoryTree(Object.fromEntries(texts)), { roots: [], aliases: [] });
  const { imports } = await javascript.read({ path: importer, content: Buffer.from(source) }, new Set(["erasure"]));
  const [{ fact, targets }] = await resolver.resolve(importer, imports);
  return { ...targets[0].module, fact, faults: [...resolver.faultsFor(importer).keys()] };
}

const moduleOf = (files, specifier) => resolved(files, "src/ui/a.ts", `import ${JSON.stringify(specifier)}`);
const uses = (name, range = "1") => ({ "package.json": { devDependencies: { [name]: range } } });
const deno = (imports) => ({ "deno.json": { imports } });
const kit = (settings) => ({ ...uses("@sveltejs/kit"), "svelte.config.js": `export default { kit: { ${settings} } }` });
const nuxt = (settings) => ({ "nuxt.config.ts": `export default defineNuxtConfig({ ${settings} })` });

test.each([
  ["..\\db\\pool", {}, "src/db/pool"],
  ["/src/db/later", {}, "src/db/later"],
  ["/logo.svg", {}, "public/logo.svg"],
  ["/img/a.png", { "static/img/b.png": "" }, "static/img/a.png"],
  ["/lost/a", {}, "unplaced"],
  ["src/db/pool", {}, "src/db/pool"],
  ["src/db/later", {}, "src/db/later"],
  ["@/db/pool.ts", deno({ "@/": "./src/" }), "src/db/pool"],
  ["@/db/later.ts", deno({ "@/": "./", "@/db/": "./src/db/" }), "src/db/later"],
  ["db", { ...deno({ db: "./a.ts" }), "src/deno.jsonc": { imports: { db: "./db/pool.ts" } } }, "src/db/pool"],
  [
    "db",
    { "deno.json": { importMap: "src/map.json" }, "src/map.json": { imports: { db: "./db/pool.ts" } } },
    "src/db/pool",
  ],
  [
    "@a/db",
    { "deno.json": { workspace: ["src/*"] }, "src/db/deno.json": { name: "@a/db", exports: "./pool.ts" } },
    "src/db/pool",
  ],
  ["$std/path.ts", deno({ "$std/": "https://example.org/std/" }), "outside"],
  ["@a/db", { "tsconfig.base.json": { compilerOptions: { paths: { "@a/db": ["./src/db/pool.ts"] } } } }, "src/db/pool"],
  ["db/pool", { "lerna.json": { packages: ["src/*"] }, "src/db/package.json": { name: "db" } }, "src/db/pool"],
  ["@site/src/db/pool", uses("@docusaurus/core"), "src/db/pool"],
  ["$db/pool", kit("alias: { $db: 'src/db' }"), "src/db/pool"],
  ["$db/later", kit('alias: { "$db/*": "./src/db/*", }'), "src/db/later"],
  ["$pool", kit("alias: { $pool: `src/db/pool.ts` }"), "src/db/pool"],
  ["$db/pool", kit("alias: { $db: 'src' + '/db' }"), "unplaced"],
  ["$lib/later", kit("files: { lib: 'src/db' }"), "src/db/later"],
  ["$lib/later", kit("files: { lib }"), "unplaced"],
  ["$lib/later", kit("typescript: { lib: ['dom'] } /* files: { lib: 'x' } */"), "src/lib/later"],
  ["~/db/pool", nuxt("pwa: { srcDir: 'worker' }, srcDir: 'src/'"), "src/db/pool"],
  ["~/later", nuxt("modules: [['pwa', { srcDir: 'worker' }]], url: 'https://a/{', lib: []"), "later"],
  ["~/later", nuxt("srcDir: resolve('src')"), "unplaced"],
  ["#layers/shop/a", { ...nuxt(""), "layers/shop/a.ts": "" }, "layers/shop/a"],
  ["#layers/installed/a", nuxt(""), "outside"],
])("%s with %j is %s", async (specifier, files, expected) => {
  const { id, paths, unplaced, dependency } = await moduleOf(files, specifier);
  expect(unplaced ? "unplaced" : paths.length > 0 ? id : "outside").toBe(expected);
  if (paths.length === 0) expect(dependency).toBeUndefined();
});

test.each([
  ["npm:pg@8/lib", {}, ["pg", "pg/lib"]],
  ["jsr:@std/path@^1", {}, ["@std/path"]],
  ["sql/lib", deno({ sql: "npm:pg@8" }), ["sql", "pg", "pg/lib"]],
])("%s goes by its package's name", async (specifier, files, names) =>
  expect((await moduleOf(files, specifier)).names).toEqual(expect.arrayContaining(names)),
);

test("a broken deno.json is a fault", async () =>
  expect((await moduleOf({ "deno.json": "{" }, "a")).faults).toEqual(["deno.json"]));

test.each([
  ["^5.1.0", "{ a }", false],
  ["^4 || ^5", "{ a }", false],
  ["catalog:", "{ a }", false],
  ["^5.1.0", "{ type A }", true],
  ["^4.2.0", "{ a }", true],
])("under Svelte %s, an unused %s is erased: %s", async (range, names, isErased) => {
  const { fact } = await resolved(
    uses("svelte", range),
    "A.svelte",
    `<script lang="ts">import ${names} from "a"</script>`,
  );
  expect(fact.typeOnly).toBe(isErased);
});
