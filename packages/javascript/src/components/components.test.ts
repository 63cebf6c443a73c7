// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { javascript } from "../index.ts";
import { splitFile } from "./split.ts";

const read = (kind, source, wanted = ["imports"]) =>
  javascript.read({ path: `A.${kind}`, content: Buffer.from(source) }, new Set(wanted));

async function importsOf(kind, source) {
  const facts = await read(kind, source);
  if (facts.status !== "read") return `${facts.span?.line}:${facts.span?.column} ${facts.reason}`;
  return facts.imports.map(({ names }) => names[0].module).join(" ");
}

const [A, B, X] = ["a", "b", "x"].map((name) => `<script>import "${name}"</script>`);

// "x" is never an import.
const READ = [
  ["vue", "two scripts", `${A}<script setup lang='ts'>import "b"; <T>c</script\n>`, "a b"],
  ["vue", "generics", '<script setup lang=ts generic="T extends Array<string>">import "a"</script>', "a"],
  ["vue", "TSX", '<script lang="tsx">import "a"; let b: C = <p>it\'s</p></script>', "a"],
  ["vue", "sources", '<script src="a" /><script lang="coffee" src=\'b\'></script><style src="x" />', "a b"],
  ["vue", "a comment", `<!-- ${X} -->${A}`, "a"],
  ["vue", "nested templates", `<template><template #b></template>${X}<br><p></template>${A}`, "a"],
  ["vue", "an end tag in text", `<template><p b="</template>">{{ "</template>" }}</p>${X}</template>${A}`, "a"],
  ["vue", "custom blocks", `<docs>\nUse\n=======\n${X} {{ <!--</docs><i18n>{"b": "<b>"}</i18n>${A}`, "a"],
  ["vue", "v-pre", `<template><p v-pre :b="import('x')"><p>{{</p> {{ import("x") }}</p></template>${A}`, "a"],
  [
    "vue",
    "calls",
    `<template><p @b="import('a')" c="import('x')">import("x") {{ require("b") }}</p></template>`,
    "a b",
  ],
  ["vue", "what is no call", `<template>{{ b.import("x") + 'import("x")' + import(c) }}</template>`, ""],
  ["vue", "Pug", `<template lang="pug">\np(:b="import('a')") <!--\n</template>${B}`, "a b"],
  ["svelte", "two scripts", '<script module>import "a"</script><script lang="typescript">import "b"</script>', "a b"],
  ["svelte", "the older module script", '<script context="module">import "a"; export { b }</script>', "a"],
  ["svelte", "generics", '<script lang="ts" generics="T extends { b: `\'`; c: D<E> }">import "a"</script>', "a"],
  ["svelte", "scripts for the browser", `<svelte:head>${X}</svelte:head>{#if b}${X}{/if}<div>${X}</div>${A}`, "a"],
  ["svelte", "strings", `{@html \`${X}\${"}"}\`}<B c="{"\\""}" d={'>'} {...e} />{'${X}'}${A}`, "a"],
  ["svelte", "end tags that are left out", `<p>b<div><i></div><input>${A}`, "a"],
  ["svelte", "slashes", `{#if /['}]/.test(b)}{c! / 2}{d++ / 2}{/* ' */ e}{:else if /'/}{/if}${A}`, "a"],
  ["svelte", "a comment in a tag", `<B // it's\n /* > */ c={import("a")} />`, "a"],
  ["svelte", "raw text", `<style>b { c: "<b>" }</style><textarea>${X}{import("a")}</textarea>`, "a"],
  ["svelte", "calls", '{#await import("a") then b}<p c="d {import(/* ) */ `b`)}">import("x")</p>{/await}', "a b"],
  ["astro", "return and await", '---\nimport "a"\nif (await b) return c\nexport const d = <E>f\n---', "a"],
  [
    "astro",
    "a fence in a string",
    '<!-- b -->\n---\nc = `\n---\n`\n/*\n---\n*/\nimport "a"\n---\n---\nimport "x"',
    "a",
  ],
  ["astro", "no front matter", `<pre>\n---\nimport "x"\n---\n</pre>${A}`, "a"],
  ["astro", "bundled scripts", `${A}<script src="b" /><script src={x} />`, "a b"],
  ["astro", "inline scripts", ["is:inline", 'type="application/json"'].map((b) => X.replace(">", ` ${b}>`)).join(), ""],
  ["astro", "inert scripts", `<noscript>{b && ${X}}</noscript><B is:raw>{ ${X}</B><math>{</math>${A}`, "a"],
  ["astro", "elements in expressions", `{b.map((c) => <><p>it's {c < 1 && <br>}</p>${A}</>)}{d && <i/><b>'</b>}`, "a"],
  ["astro", "calls", '<B c={import("a")} d="{import(\'x\')}" e=`f ${import("b")}` />{"import(\'x\')"}', "a b"],
];

test.each(READ)("%s: %s", async (kind, _, source, expected) => expect(await importsOf(kind, source)).toBe(expected));

test.each([
  ["vue", '\n<script lang="coffee">b = -> 1</script>', "2:1 its script is in coffee, which lehre cannot read"],
  ["vue", '<script>import "a"', "1:1 its <script> has no end tag"],
  ["vue", `<template><template></template>${A}`, "1:1 its <template> has no end tag"],
  ["vue", `<!-- ${A}`, "1:1 a comment is not closed"],
  ["vue", `<template><p b="></template>`, "1:14 an attribute is not closed"],
  ["vue", "<template/>\n<script>\n  a }</script>", "3:5 Unexpected token"],
  ["vue", `<template><p :b="import('a'" /></template>`, "1:18 a call is not closed"],
  ["vue", "<template>\n<<<<<<< b\n=======\n>>>>>>> c\n</template>", "2:1 it has an unresolved merge conflict"],
  ["svelte", "<script>\n<<<<<<< b\n=======\n>>>>>>> c\n</script>", "2:1 it has an unresolved merge conflict"],
  ["svelte", `<div>${A}`, "1:1 its <div> has no end tag"],
  ["svelte", `{#if b}${A}`, "1:1 a block is not closed"],
  ["svelte", `{b ${A}`, "1:1 an expression is not closed"],
  ["astro", '---\nimport "a"\n<p />', "1:1 its front matter is not closed"],
  ["astro", "{<b>".repeat(300), "1:802 its expressions are nested deeper than the limit of 200"],
])("%s: %j is not evaluated", async (kind, source, expected) => expect(await importsOf(kind, source)).toBe(expected));

describe("places are those of the file", () => {
  const source =
    '<!-- 😀 --><script src="a"></script>\n<script>import "b"\n</script>\n<template>{{ import("c") }}</template>';

  test.each([source, `\ufeff${source.replaceAll("\n", "\r\n")}`])("%j", async (text) =>
    expect((await read("vue", text)).imports.map(({ span }) => Object.values(span))).toEqual([
      [1, 20, 1, 27],
      [2, 9, 2, 19],
      [4, 14, 4, 25],
    ]),
  );
});

test("a suppression covers a statement, a tag or an expression", async () => {
  const source = `<script>
// lehre: allow a -- b
import {
} from "a"
</script>
<!-- lehre: allow c -- d -->
<B
  e={import("c")} />
{import("f")} <!-- lehre: allow f -->
<!-- lehre: allow g -->`;
  const { suppressions } = await read("svelte", source);
  expect(suppressions.map(({ rules, reason, firstLine, lastLine }) => [...rules, reason, firstLine, lastLine])).toEqual(
    [
      ["a", "b", 3, 4],
      ["c", "d", 7, 8],
      ["f", "", 9, 9],
      ["g", "", 1, 0],
    ],
  );
});

test("a file that is no component is one script", () =>
  expect(splitFile("a.tsx", "a;").scripts).toEqual([{ start: 0, end: 2, dialect: "tsx", role: "module" }]));

test.each(["vue", "svelte", "astro"])("an example in a .%s file imports what it says", async (kind) =>
  expect(await importsOf(kind, javascript.importStatement("a", `A.${kind}`))).toBe("a"),
);

test("there is a verdict, whatever is wanted and however a component is cut and spliced", async () => {
  const piece = fc.constantFrom(..."\"'`/\\<>{}()=\n", "${", "/*", "</", "<!--", "---", "import(", "<script>");
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(6), piece), { maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...READ), edits, async ([kind, , source], edits) => {
    const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), source);
    const { status } = await read(kind, text);
    expect(status).not.toBe("unreadable");
    expect(
      (await read(kind, text, ["imports", "erasure", "uses", "definitions", "exports", "constructs"])).status,
    ).toBe(status);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

// Work that grew with the square of these would outlast the test's time.
test.each(["<b>", "</b>", "<!---->", "{b}", "{/[", "\\'", "<b c", " ", "\n", "import(", "<script>b</script>"])(
  "%j can be repeated",
  (piece) => {
    for (const [kind, opening] of [
      ["vue", "<template>"],
      ["svelte", ""],
      ["svelte", "{"],
      ["astro", "<b "],
    ]) {
      const found = splitFile(`A.${kind}`, opening + piece.repeat(50_000));
      expect(found.scripts ?? found.reason).toBeDefined();
    }
  },
);
