// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { describe, expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = (content, path) => javascript.read({ path, content }, new Set(["imports"]));

async function importsOf(source, extension = "ts") {
  const facts = await read(Buffer.from(source), `src/a.${extension}`);
  if (facts.status !== "read") return [`${facts.span?.line}:${facts.span?.column} ${facts.reason}`];
  return facts.imports.map(({ names, typeOnly }) => `${typeOnly ? "type " : ""}${names[0].module}`);
}

describe("imports", () => {
  test.each([
    ["every clause", 'import "a"; import b, * as c from "b"; import d, { e as f, } from "c"', ["a", "b", "c"]],
    ["no spaces", 'import{a}from"a";import*as b from"b";export*from"c"', ["a", "b", "c"]],
    ["attributes", 'import a from "a" with { type: "json" }\nexport * from "b" assert { type: "json" }', ["a", "b"]],
    ["phases", 'import defer * as a from "a"; import source b from "b"; import.source("c")', ["a", "b", "c"]],
    [
      "keywords as names",
      'import from from "a"; export * as import from "b"; import { import as c } from "c"',
      ["a", "b", "c"],
    ],
    ["strings as names", 'import { "a-b" as a } from "a"; export * as "b" from "b"', ["a", "b"]],
    ["a default re-export", 'export a from "a"; export default from "b"', ["a", "b"]],
    ["assignments", 'import a = require("a"); export import b = require("b"); import c = a.c', ["a", "b"]],
    ["an ambient module", 'declare module "m" { import a from "a" }', ["a"]],
    ["calls", 'require("a"); [...require(`b`)]; import(/* c */ "c", { with: require("d") })', ["a", "b", "c", "d"]],
    ["dressed calls", 'require?.("a"); require<B<C>>(("b"),); import("c" as string)', ["a", "b", "c"]],
    ["escapes", 'import "\\x61\\u{2f}\\u0062\\\n"; r\\u0065quire("\\143")', ["a/b", "c"]],
    ["a substitution", 'x = `import "x" ${`${require("a")}`} \\${require("x")}`', ["a"]],
    ["a line separator after a comment", '// x\u2028import "a"', ["a"]],
    ["computed names", 'require("x" + y); import(`x${y}`); require(x); require(("x", y))', []],
    ["members", 'a.require("x"); a?.import("x"); this.#require("x"); require.resolve("x"); import.meta.url', []],
    ["keys", "x = { import: 1, export() {} }; class A { import = 1; import\n b() {} export\n *c() {} }", []],
    ["local exports", 'export { a }\nexport enum B { c }\nexport default "x"', []],
    ["an empty re-export", 'export {} from "a"', ["a"]],
    ["an import that is exported", 'import { a } from "a"; export { a }', ["a"]],
    ["a function named require", 'require("x"); function require() {}', []],
    ["an arrow named require", '{ const require = () => 1; require("x") } require("a")', ["a"]],
    ["AMD", 'define(function (require) { require("a") }); define((require) => require("b"))', ["a", "b"]],
    ["UMD", '(function (f) { f(require, exports) })(function (require, exports) { require("a") })', ["a"]],
    ["a parameter that hides a function", 'function require() {} ({ require }) => require("a"); require("x")', ["a"]],
    ["a function inside a wrapper", 'define(function (require) { { const require = () => 1; require("x") } })', []],
    ["createRequire", 'function require() {} { const require = createRequire(b); require("a") }', ["a"]],
    ["a declared require", 'declare function require(id: string): unknown; require("a")', ["a"]],
    ["text", '"import \'x\'"; /* require("x") */ /import("x")/; // import "x"', []],
  ])("%s", async (_, source, expected) => expect(await importsOf(source)).toEqual(expected));
});

describe("type-only imports", () => {
  test.each([
    'import type A from "a"',
    'import type from from "a"',
    'import type * as A from "a"',
    'import type {} from "a"',
    'import { type A, type B as C, type as, type as as as } from "a"',
    'import type A = require("a")',
    'export type { A } from "a"',
    'export type * as A from "a"',
    'export { type A } from "a"',
    'let x: typeof import("a")',
    'function f(): import("a", { with: {} }).A<B> {}',
    'type A = import("a")',
    'let x: import("a")',
    'function f(): import("a") {}',
    'f<import("a")>()',
    'function f(x: import("a")) {}',
  ])("%s is one", async (source) => expect(await importsOf(source)).toEqual(["type a"]));

  test.each([
    'import type from "a"',
    'import type, { type A } from "a"',
    'import type = require("a")',
    'import {} from "a"',
    'import { type A, b } from "a"',
    'import { type } from "a"',
    'import { type as as } from "a"',
    'import a, { type B } from "a"',
    'import("a").then(f)',
    'import("a")["then"](f)',
    'await import("a").default',
    'let x: typeof y = b || import("a")',
    'x = { a: import("a") }',
    'f(b ? c : import("a"))',
  ])("%s is not", async (source) => expect(await importsOf(source)).toEqual(["a"]));

  test.each(["d.ts", "d.mts", "d.css.ts"])("all are in a .%s file", async (extension) =>
    expect(await importsOf('import a from "a"', extension)).toEqual(["type a"]),
  );

  test("Flow's are, but never a call in JavaScript", async () =>
    expect(await importsOf('import typeof A from "a"; import("b").c', "js")).toEqual(["type a", "b"]));
});

test.each([
  ["ts", 'import "now"; import a = require("now"); let b: import("now"); await import("later")'],
  [
    "js",
    'require("now"); if (a) { try { require("now") } catch {} } function f(a = require("later")) { require("later") }',
  ],
  ["js", 'x = { get a() { return require("later") }, [require("now")]: () => require("later") }'],
  ["ts", 'class A { a = require("later"); static b = require("now"); static { require("now") } [require("now")] = 1 }'],
  ["ts", '@d(require("now")) class A { accessor a = require("later"); static m() { require("later") } }'],
  ["js", '(function () { require("now"); return () => require("later") })(); (async () => require("now"))()'],
  [
    "js",
    '(function () { require("now") }).call(this); !function () { require("now") }(); (function* () { require("later") })()',
  ],
  ["js", 'function f() { (() => require("later"))() } on("a", () => require("later"))'],
  ["js", '(function (root, f) { f(require("now")) })(this, function () { require("now") })'],
  ["js", 'define(["require"], function (require) { require("now"); return function () { require("later") } })'],
  ["js", 'opaque type T = U; class A { a: T = require("later"); static b = require("now") } import("later")'],
  ["svelte", '<script>import "now"</script>{#await import("later") then a}{a}{/await}'],
  ["vue", `<template><A :is="() => import('later')" /></template><script src="now"></script>`],
])("knows which imports are deferred in %s: %s", async (extension, source) => {
  const { imports } = await read(Buffer.from(source), `a.${extension}`);
  expect(imports.map(({ deferred }) => (deferred ? "later" : "now"))).toEqual(source.match(/now|later/g));
});

describe("a broken file", () => {
  test.each([
    ['x = "a\nimport "b"', "1:5 Unterminated string"],
    ["x = `a", "1:5 Unterminated string"],
    ["x /* a", "1:3 Unterminated multiline comment"],
    ["x = /a\n/", "1:5 Unterminated regular expression"],
    ['"😀é"; a }', "1:10 Unexpected token"],
    ["a\n<<<<<<< ours\nb\n=======\nc\n>>>>>>> theirs\n", "2:1 it has an unresolved merge conflict"],
    ["x = <a>\n<<<<<<< ours\n</a>", "2:1 it has an unresolved merge conflict"],
  ])("%j", async (source, expected) => expect(await importsOf(source, "tsx")).toEqual([expected]));

  test.each([
    "x = `${a",
    "f([a)",
    "x = <a><b></a>",
    "x = <a ;",
    "i\0m\0",
    'import a\nimport b from "b"',
    "import { a } from b",
    'import a from "a" + b',
    "import a = require(b)",
    "export { a } from",
    'export * "a"',
  ])("%j is refused in every dialect", async (source) => {
    for (const path of ["a.js", "a.tsx"])
      expect(await read(Buffer.from(source), path)).toMatchObject({ status: "unparseable", span: {} });
  });
});

describe("places", () => {
  const source = '#!/usr/bin/env node\'\nimport {\n  a } from "a";\n"😀", require("é").c';
  const utf16 = Buffer.from(`\ufeff${source}`, "utf16le");

  test.each([
    ["UTF-8", Buffer.from(source)],
    ["a byte order mark", Buffer.from(`\ufeff${source}`)],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    ["CRLF", Buffer.from(source.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(source.replaceAll("\n", "\r"))],
  ])("are the same with %s", async (_, bytes) => {
    expect(javascript.decode(bytes).split("\n")).toEqual(source.split("\n"));
    expect(await read(bytes, "a.mjs")).toEqual({
      status: "read",
      imports: [
        { span: { line: 2, column: 1, endLine: 3, endColumn: 16 }, names: [{ module: "a" }], typeOnly: false },
        {
          span: { line: 4, column: 7, endLine: 4, endColumn: 19 },
          names: [{ module: "é", required: true }],
          typeOnly: false,
        },
      ],
      constructs: [],
      suppressions: [],
    });
  });
});

test.each([
  ["JavaScript", ""],
  ["Flow", "opaque type A = B;"],
])("places in %s count UTF-16 units, and no line ends at U+2028", async (_, rest) => {
  const { imports } = await read(Buffer.from(`/* é😀 */\u2028import "é😀"; require("b");${rest}`), "a.js");
  expect(imports.map(({ span, names }) => [span.line, span.column, span.endColumn, names[0].module])).toEqual([
    [1, 11, 24, "é😀"],
    [1, 25, 37, "b"],
  ]);
});
