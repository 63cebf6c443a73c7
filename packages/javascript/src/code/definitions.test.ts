import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = async (source, path = "a.ts") =>
  (await javascript.read({ path, content: Buffer.from(source) }, new Set(["definitions"]))).definitions;

test.each([
  ["function a() { function b() {} } { function c() {} } declare function d()", "function a"],
  ["export const a = () => {}, b = (function () {}) as F, c = wrap(() => {})", "function a, function b"],
  ["export default function a() {}", "function a"],
  ["export default () => {}", ""],
  ["exports.a = () => {}; module.exports = { b() {} }; c.d = () => {}", "function a, function b"],
  ["interface A { b(): void } type C = 1; enum D {}", ""],
  ["const A = class B {}; f(class C {}, class {})", "class A, class C, class (anonymous)"],
  ["export default class {}", "class default"],
  [
    "abstract class A { constructor() {} b() {} get c() {} set c(v) {} d = () => {}; e = 1; #f() {} abstract g() }",
    "class A, method b, method c, method d, method #f, method g",
  ],
])("%s", async (source, expected) =>
  expect((await read(source)).map(({ type, name }) => `${type} ${name}`).join(", ")).toBe(expected),
);

test("overloads are one definition, at the one with a body", async () => {
  const found = await read("function a(b: 1);\nfunction a(b) {}\nclass C {\nd(): 1;\n@e d() {}\n}");
  expect(found.map(({ name, span, owner, decorators }) => [name, span.line, owner, decorators.length])).toEqual([
    ["a", 2, undefined, 0],
    ["C", 3, undefined, 0],
    ["d", 5, 1, 1],
  ]);
});

test("a class has its decorators, bases and members", async () => {
  const [found] = await read(`import * as m from "m"; interface I {}
    @m.tag("a")
    export class A<T> extends mix(B)<T> implements I, m.J<T> {
      static b = 1;
      constructor(private c = 1, d) { [this.e] = f(() => { this.g = 1; this.h.i = 1 }, function () { this.j = 1 }) }
    }`);
  const m = { kind: "import", module: "m", path: [] };
  expect({ ...found, members: found.members.toSorted() }).toEqual({
    type: "class",
    name: "A",
    qualified: "A",
    span: { line: 3, column: 18, endLine: 3, endColumn: 19 },
    decorators: [{ name: "m", members: ["tag"], origins: [m] }],
    bases: [
      { name: "mix", members: [], origins: [{ kind: "global", name: "mix" }] },
      { name: "I", members: [], origins: [{ kind: "top", name: "I" }] },
      { name: "m", members: ["J"], origins: [m] },
    ],
    members: ["b", "c", "e", "g"],
  });
});

test("only a class that can be named from the top has a qualified name", async () => {
  const found = await read(
    "namespace A.B { export class C {} } const D = class {}; { class E {} } () => { class F {} }",
  );
  expect(found.map(({ qualified }) => qualified)).toEqual(["A.B.C", "D", undefined, undefined]);
});

test("a class has the bases and members of its local ancestors", async () => {
  const found = await read(
    "() => { class A extends Error { a = 1 } const B = class extends A {}; class C extends B {} }",
  );
  expect(found[2].bases.map(({ name }) => name)).toEqual(["B", "A", "Error"]);
  expect(found[2].members).toEqual(["a"]);
});

test("Flow's components and hooks are functions", async () => {
  const found = await read("component A() {} export hook useB() {} class C implements D {}", "a.js");
  expect(found.map(({ name, bases }) => [name, bases?.[0].name].join())).toEqual(["A,", "useB,", "C,D"]);
});

test("the built-in errors descend from Error", () =>
  expect(["TypeError", "Error", "Map"].map(javascript.builtInBases)).toEqual([["Error"], [], []]));
