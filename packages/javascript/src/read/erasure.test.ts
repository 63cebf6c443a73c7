// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keptByCompiler, resolvedWith } from "../../../../scripts/typescript/erased.mjs";
import { javascript } from "../index.ts";

async function isErased(path, text, options = {}) {
  const facts = await resolvedWith(javascript, path, text, options);
  return facts.find(({ names }) => names[0].module === "m").typeOnly;
}

async function expectAsCompiler(text, options) {
  const expected = !keptByCompiler("a.tsx", text, options).has("m");
  expect(await isErased("a.tsx", text, options), `${text} with ${JSON.stringify(options)}`).toBe(expected);
  return expected;
}

const lines = (text) => text.trim().split(/\n| ¦ /);
const CLASSIC = { jsx: "react" };
const DECORATED = { ...CLASSIC, experimentalDecorators: true };
const METADATA = { ...DECORATED, emitDecoratorMetadata: true };
const OPTIONS = [
  CLASSIC,
  METADATA,
  { ...DECORATED, verbatimModuleSyntax: true },
  { jsx: "preserve", jsxFactory: "X.h" },
];

const IMPORTS = lines(`
import X from "m" ¦ import * as X from "m" ¦ import { y as X } from "m" ¦ import X, { type Y } from "m"
import { type X } from "m" ¦ import type X from "m" ¦ import X = require("m") ¦ import {} from "m" ¦ import "m"
import /* { */ "m" ¦ export {} from "m" ¦ export { type X } from "m" ¦ export { X } from "m" ¦ export * from "m"
export type { X } from "m" ¦ export import Z = require("m") ¦ import /* a */ {} from "m"`);

const STATEMENTS = lines(`
X ¦ a.X ¦ a[X] ¦ X?.a ¦ ({ X }) ¦ ({ X: 1, X() {} }) ¦ ({ [X]: 1 }) ¦ X: for (;;) break X ¦ \`\${X}\` ¦ ({ a = X } = b)
let a: X ¦ let a: typeof X.b ¦ let a: X.B<X> ¦ a as X ¦ X as A ¦ X! ¦ X satisfies A ¦ X<A> ¦ f<X>() ¦ let a: [X: 1]
let a: (X: 1, { b: X }, ...[X]) => void ¦ function f(a): a is X {} ¦ let a: { X: 1; X(X): 1; [X: string]: 1 }
class A extends X {} ¦ class A implements X, X.B {} ¦ interface A extends X, X.B {} ¦ class A { X = 1; #X; X() {} }
interface A { [X]: 1 } ¦ type A = { [X.a](): 1 } ¦ class A { declare [X]: 1 } ¦ abstract class A { abstract [X]: 1 }
class A { f(X); f() {} } ¦ function f(X); function f() {} ¦ class A { a = X } ¦ class A { static { X } }
enum A { b = X } ¦ enum A { X, b = X } ¦ let { X: a } = b ¦ let { a = X } = b ¦ let [{ ...X }] = b; X ¦ var X
function f(a = X) { var X } ¦ function f(X, a = X) {} ¦ { X; class X {} } ¦ { enum X {} X } ¦ { type X = 1; X }
(function X() { X }) ¦ (class X { a = X }) ¦ (class X {}); X ¦ try {} catch ({ X }) { X } ¦ for (const X of a) X
switch (X) { case 1: let X } ¦ switch (a) { case X: let X } ¦ function f<X>() { X } ¦ { function X() {} } X
<X /> ¦ <X.a></X.a> ¦ <a.X X="b" X:X /> ¦ <a b={X} /> ¦ <a {...X} /> ¦ <a>X</a> ¦ <a>{...X}</a> ¦ <A<X> />
@X class A {} ¦ @d class A { constructor(private a: X) {} } ¦ class A { constructor(a: X) {} @d b: X[] }
class A { constructor(@d(X) X) {} } ¦ class A { constructor(private X) { X } } ¦ class A { f(@d a, b: X = 1) {} }
class A { @d f(): X.B {} } ¦ class A { @d f(): Promise<X> {} } ¦ class A { @d f(...a: X[]) {} } ¦ class A { @X declare a }
class A { @d a: (X | null) } ¦ class A { @d a: X | string } ¦ class A { @d a: X | B } ¦ class A { @d a: typeof X }
class A { @d get a() {} set a(b: X) {} } ¦ class A { @d accessor a: X } ¦ @d class A { f(a: X) {} }`);

const AT_TOP = lines(`
export { X } ¦ export { X as a } ¦ export { type X } ¦ export type { X } ¦ let a; export { a as X } ¦ export default X
export = X ¦ export { X } from "n" ¦ export * as X from "n" ¦ export const a = X ¦ export type A = X
import A = X.B ¦ import A = X.B; let a: A ¦ import A = X.B; import C = A.D; C ¦ export import A = X.B
declare class A extends X {} ¦ export declare const a = X ¦ declare enum A { b = X } ¦ declare namespace N { class A extends X {} }
namespace N { X } ¦ namespace N { export const X = 1; X } ¦ namespace N { namespace X { type A = 1 } X.b }
export function X(a: X) {} ¦ export default interface A extends X {}`);

const AROUND = lines(`
$ ¦ function g() { $ } ¦ (X) => { $ } ¦ function g() { { $ } { var X } } ¦ { { $ } let X } ¦ { $ } { let X }`);

describe("TypeScript erases the same imports", () => {
  test.each([...STATEMENTS, ...AT_TOP])("%s", async (statement) => {
    for (const options of [DECORATED, METADATA]) await expectAsCompiler(`import X from "m"; ${statement}`, options);
  });

  test.each(IMPORTS)("%s", async (statement) => {
    for (const options of OPTIONS) await expectAsCompiler(`${statement}; export let a: X = <b />`, options);
  });

  test.each([
    ["", "React"],
    ["/** @jsx h */", "h"],
    ["/** @jsx h */", "React"],
    ["/* @jsx a.h\n@jsxFrag F */", "F"],
    ["// @jsx h\n", "h"],
    ["a; /** @jsx h */", "h"],
  ])("JSX after %j, and %s", (pragma, name) =>
    expectAsCompiler(`${pragma} import ${name} from "m"; <><b /></>`, CLASSIC),
  );

  test("in generated files", async () => {
    const statement = fc
      .tuple(fc.constantFrom(...AROUND), fc.constantFrom(...STATEMENTS))
      .map(([around, inside]) => `{ ${around.replace("$", () => inside)} }`);
    const options = fc.constantFrom(DECORATED, METADATA, OPTIONS[2]);
    const files = fc.tuple(fc.constantFrom(...IMPORTS.slice(0, 7)), fc.array(statement, { maxLength: 3 }), options);
    const outcomes = [];
    const property = fc.asyncProperty(files, async ([first, rest, options]) => {
      outcomes.push(await expectAsCompiler([first, ...rest].join(";\n"), options));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
    expect(new Set(outcomes)).toEqual(new Set([true, false]));
  });
});

test.each([
  ["a.js", 'import X from "m"', {}, false],
  ["a.ts", 'import X from "m"', { preserveValueImports: true }, false],
  ["a.ts", 'import { type X } from "m"', { preserveValueImports: true }, true],
  ["a.ts", 'import X from "m"', { importsNotUsedAsValues: "preserve" }, false],
  ["a.ts", 'declare module "n" { import X from "m" }', { verbatimModuleSyntax: true }, true],
  ["a.d.ts", 'import { type X } from "m"', { verbatimModuleSyntax: true }, true],
  ["a.ts", `import X from "m"; ${"a + ".repeat(9000)}a`, {}, true],
  ["a.tsx", 'import React from "m"; <a />', { jsx: "react-jsx" }, true],
  ["a.tsx", '/** @jsxRuntime classic */ import React from "m"; <a />', { jsx: "react-jsx" }, false],
  ["a.tsx", '/** @jsxImportSource b */ import React from "m"; <a />', CLASSIC, true],
  ["a.astro", '---\nimport X from "m"\n---\n<script>X</script>', { verbatimModuleSyntax: true }, true],
  ["a.astro", '<script>import X from "m"</script>', { verbatimModuleSyntax: true }, false],
  ["a.astro", '<script>import X from "m"</script><X />', {}, true],
  ["a.vue", `<script setup lang="ts" generic="T extends import('m').A"></script>`, {}, true],
  ["a.vue", '<script>import X from "m"</script>', {}, false],
])("case %#, in %s", async (path, text, options, expected) =>
  expect(await isErased(path, text, options)).toBe(expected),
);

describe("in a component", () => {
  const template = (markup) => `<template>${markup}</template>`;
  const fileOf = (kind, name, rest) =>
    kind === "astro"
      ? `---\nimport ${name} from "m"\n---\n${rest}`
      : `<script lang="ts">import ${name} from "m"</script>${rest}`;

  test.each([
    ["vue", "MyRow", template("<my-row />")],
    ["vue", "Menu", template("<Menu.Item />")],
    ["vue", "vAutoFocus", template("<p v-auto-focus.now />")],
    ["vue", "a", template("{{ `${[...a]}` }}")],
    ["vue", "a", template('<p v-for="b in a" />')],
    ["vue", "a", template('<p :[a]="b" />')],
    ["vue", "userId", template("<p :user-id />")],
    ["vue", "a", template('<p ref="a" />')],
    ["vue", "a", '<template lang="pug">p</template>'],
    ["vue", "a", '<template src="./b.html" />'],
    ["vue", "a", "<style>p { color: v-bind('a.b') }</style>"],
    ["vue", "a", '<script setup lang="ts">a()</script>'],
    ["svelte", "a", "{$a}"],
    ["svelte", "a", "<script module>$a</script>"],
    ["svelte", "a", "<p use:a />"],
    ["svelte", "a", "<p transition:a|local />"],
    ["svelte", "a", '<p class="b {a}" />'],
    ["svelte", "a", "{#each a as b}{/each}"],
    ["svelte", "A", "<A.B />"],
    ["astro", "A", "{b && <A />}"],
    ["astro", "a", "<style define:vars={{ a }}></style>"],
  ])("%s keeps %s for %s", async (kind, name, rest) =>
    expect(await isErased(`a.${kind}`, fileOf(kind, name, rest))).toBe(false),
  );

  test.each([
    ["vue", template('<p title="Row">Row {{ a.Row + "Row" }}</p><!-- <Row /> -->')],
    ["vue", '<script setup lang="ts" generic="T extends Row">defineProps<Row>()</script>'],
    ["svelte", '<p title="Row">Row {a.Row}</p>'],
    ["astro", "{a && <p>Row</p>}"],
  ])("%s erases Row beside %s", async (kind, rest) =>
    expect(await isErased(`a.${kind}`, fileOf(kind, "Row", rest))).toBe(true),
  );
});
