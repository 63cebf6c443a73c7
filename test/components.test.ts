import { expect, test } from "vitest";
import { project, rulesetFile } from "./support/scratch.ts";

const noDb = { kind: "js-import", paths: ["ui/*"], forbid: ["db/*"] };
const app = (check, files = {}) =>
  project({ version: 2, check }, { "db/pool.ts": "export const pool = 1;\nexport type Row = {};\n", ...files });
const placesIn = (scratch) => scratch.json(["gauge"]).violations.map(({ path, line }) => `${path}:${line}`);

const WRAPPED = {
  vue: (code, markup = "") => `<script setup lang="ts">\n${code}\n</script>\n<template>${markup}</template>\n`,
  svelte: (code, markup = "") => `<script lang="ts">\n${code}\n</script>\n${markup}\n`,
  astro: (code, markup = "") => `---\n${code}\n---\n${markup}\n`,
};
const KINDS = Object.keys(WRAPPED);

/** The hook denies the write exactly when a sweep after it finds these lines. */
function expectLines(scratch, path, content, lines) {
  const { decision, reason } = scratch.write(path, content);
  expect(decision).toBe(lines.length > 0 ? "deny" : "none");
  for (const line of lines) expect(reason).toContain(`${path}:${line}`);
  expect(placesIn(scratch.put({ [path]: content }))).toEqual(lines.map((line) => `${path}:${line}`));
}

test.each(KINDS)("the hook and a sweep agree on a .%s file", (kind) => {
  const content = WRAPPED[kind]('import "../db/pool";', '<p>{{ a: import("../db/pool") }}</p>');
  expectLines(app(noDb), `ui/A.${kind}`, content, [2, 4]);
});

test("suppressions work in a script and in markup", () => {
  const content = WRAPPED.svelte(
    'import "../db/pool"; // lehre: allow the-rule -- it moves next week',
    '<!-- lehre: allow the-rule -- so does this -->\n{#await import("../db/pool")}{/await}\n{import("../db/pool")}',
  );
  expect(placesIn(app(noDb, { "ui/A.svelte": content }))).toEqual(["ui/A.svelte:6"]);
});

test("a chain goes through components", () => {
  const scratch = app(
    { ...noDb, indirect: true },
    { "kit/A.astro": WRAPPED.astro('import "./B.vue";'), "kit/B.vue": '<script src="../db/pool.ts"></script>' },
  );
  expectLines(scratch, "ui/view.ts", 'import "../kit/A.astro";\n', [1]);
});

test("a component that cannot be read is not evaluated", () => {
  const report = app(noDb, { "ui/A.vue": '<script lang="coffee">a = -> 1</script>' }).json(["gauge"]);
  expect(report.passed).toBe(false);
  expect(JSON.stringify(report.unevaluated_files)).toMatch(/ui\/A.vue.*its script is in coffee/);
});

test("an edit of the markup alone can make an erased import real", () => {
  const code = 'import { pool } from "../db/pool";';
  const scratch = app({ ...noDb, typeOnly: "ignore" });
  expectLines(scratch, "ui/A.vue", WRAPPED.vue(code, "pool"), []);
  expectLines(scratch, "ui/A.vue", WRAPPED.vue(code, "{{ pool }}"), [2]);
});

test("facts that were cached without erasure do not serve a rule that needs it", async () => {
  const scratch = app(noDb, { "ui/a.ts": 'import { Row } from "../db/pool";\nexport let row: Row;\n' });
  // Only a file that has been still for a while is cached.
  await expect
    .poll(() => placesIn(scratch).length === 1 && scratch.has(".lehre/cache/facts"), { timeout: 20_000 })
    .toBe(true);
  expect(placesIn(scratch.put(rulesetFile({ version: 2, check: { ...noDb, typeOnly: "ignore" } })))).toEqual([]);
});

test("the map has components and their imports", () => {
  const files = Object.fromEntries(KINDS.map((kind) => [`ui/A.${kind}`, WRAPPED[kind]('import "../db/pool";')]));
  const scratch = app(noDb, files);
  scratch.run(["map", "--output", "page.html"]);
  for (const path of Object.keys(files)) expect(scratch.read("page.html")).toContain(path);
});

test("a rule is mined from components, with an example that breaks it", () => {
  const files = [0, 1, 2, 3, 4, 5].flatMap((at) => [
    [`src/pages/P${at}.vue`, WRAPPED.vue(`import "../parts/B${at}.vue";`)],
    [`src/parts/B${at}.vue`, WRAPPED.vue("")],
  ]);
  const { proposals } = project({ version: 2 }, Object.fromEntries(files)).json(["propose"]);
  expect(proposals.map(({ id, flags }) => [id, ...flags])).toEqual([[expect.stringMatching(/layers$/)]]);
});
