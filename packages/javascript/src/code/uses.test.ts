import { expect, test } from "vitest";
import { javascript } from "../index.ts";

async function read(source, path = "a.tsx", wanted = ["uses"]) {
  const facts = await javascript.read({ path, content: Buffer.from(source) }, new Set(wanted));
  expect(facts).toMatchObject({ status: "read" });
  return facts.uses;
}

/** `m#a.b` comes from an import, `top:a` from this file and `local:a` from neither. A global is bare. */
function spell({ name, members, origins }) {
  const roots = origins.map((origin) => {
    if (origin.kind === "import") return `${origin.module}#${[...origin.path, ...members].join(".")}`;
    return [origin.kind === "top" ? `top:${origin.name}` : origin.name, ...members].join(".");
  });
  return roots.join("|") || [name && `local:${name}`, ...members].join(".");
}

const spelt = async (source, path) =>
  (await read(source, path))
    .map(spell)
    .filter((use) => use !== "require")
    .join(" ");

test.each([
  ['a.b; a["b"]; a[`b`]; a?.b; a!.b; (a as 1).b; (a).b; (a?.b).c', "a.b a.b a.b a.b a.b a.b a.b a.b.c"],
  ["a.b().c.d; a[k].e", "a.b .c.d a k .e"],
  ["this.a.b; this; import.meta.env.A", "local:this.a.b import.meta.env.A"],
  ['x: for (;;) { break x }; ({ a: 1, b, [c]: d, e() {} }); "f.g" // h', "b c d"],
  ["class A { a = b; [c] = 1; d(e = f) {} }; enum G { H = i, J = H }", "b c f i local:H"],
  ["function f(a) { a; b; { var b } } f; a", "local:a local:b top:f a"],
  ["function f(a = b) { let b } { let c } c; try {} catch (e) { e } e", "b c local:e e"],
  ["(function f() { f }); (class C { a = C }); f; C", "local:f local:C f C"],
  ['import d, { a as b } from "m"; import * as n from "n"; d.x; b; n.y', "m#default.x m#a n#y"],
  ['const m = require("m"), { a, b: { c }, ...r } = require("n"); m.x; a; c; r.y', "m#x n#a n#b.c n#y"],
  ['function f() { const x = require("m").x; x() } require("n").y(); require("o"); g(require("p"))', "m#x n#y g p#"],
  ['let m; try { m = require("a") } catch { m = require("b") } m.x', "a#x|b#x"],
  ['function require() {} const m = require("m"); m.x', "top:require top:m.x"],
  ['import m = require("m"); import A = m.B; import C = N.D; A.x; C', "N.D m#B.x top:C"],
  ['const { default: d } = await import("m"); d; (await import("n")).x', "m#default n#x"],
  ['import("m").then(({ a }) => a); import("n").then((n) => n.b)', ".then m#a .then n#b"],
  ['const [{ a }, n] = await Promise.all([import("m"), import("n")]); a; n.b', "Promise.all m#a n#b"],
  ["const { env: { A }, argv: [b], [k]: c, ...rest } = process", "process.env.A process.argv process k process"],
  ["function f({ env } = process, { a: { b } = {} }) {} ({ log: x.y } = console)", "process.env .a.b console.log x.y"],
  ["const { a: { b } = c } = d(); for (const { e } of f);", ".a.b c.b d .e f"],
  ['export { a as b } from "m"; export * from "n"; export * as o from "o"', "m#a n# o#"],
  ['import { a } from "m"; const b = 1; export { a, b }; export default a', "m#a m#a"],
  ['export const { a } = require("m"); import * as n from "n"; export import B = n.B', "m#a n#B"],
  ["declare const process: P; declare function f(): void; process.env; f()", "P process.env f"],
  ["declare global { var a: B; interface B {} } export declare const c: 1; a; c", "B a top:c"],
  ['let a: A.B<C>, d: typeof e.f, g: import("m").T<U>, h = [] as const', "A.B C e.f m#T U"],
  ["function f<T>(a: T) { type U = 1; let b: U; T } let c: T", "local:T local:U T T"],
  ["const A = 1; type B = 1; let a: A; B", "A B"],
  ["type A<T> = T extends (infer U)[] ? U : U; type B = { [K in L]: K }", "local:T local:U U L local:K"],
  ["type F = (a: A, { b }: B) => typeof a; interface I extends j.K { l<M>(n): M }", "A B local:a j.K local:M"],
  ['import type { Response } from "m"; let a: Response = new Response()', "m#Response Response"],
  ['import * as Record from "m"; let a: Record<Record.B>', "Record m#B"],
  ["declare namespace N { interface A {} } declare namespace N { type B = A } let c: N.A", "local:A top:N.A"],
  ['let m = require("m"); m = null; m[0] = 1', "m#"],
  ["namespace N { export const name = 1 } namespace N { name } name", "local:name name"],
  ['import { a } from "m"; <a b={c}><B.C /><D></D><a.e /><f-g /></a>', "c B.C D m#a.e"],
])("%s", async (source, expected) => expect(await spelt(source)).toBe(expected));

test.each([
  ["type A<T> = { a: b.C<T>, [d: E]: typeof f.g, h(i: J): void }", "b.C local:T E f.g J"],
  ['const R = require("r"); opaque type A = R.Node; ({ b }: C); (R: any).d', "r#Node b C r#d"],
  ["component A(b: B, 'c' as d: D) { b; d; return <E /> } hook useF(g) { g } A", "B D local:b local:d E local:g top:A"],
  ["declare var process: P; process.env; class A extends B implements C {}", "P process.env B C"],
  ['export a from "m"', "m#default"],
])("in JavaScript: %s", async (source, expected) => expect(await spelt(source, "a.js")).toBe(expected));

test.each([
  ["a.b(); new a.b; a.b`c`; a.b?.(); (a.b as 1)(); a.b<1>(); <a.b />; @a.b class C {} @a.b() class D {}", "call"],
  ["a.b = 1; a.b += 1; a.b++; delete a.b; a.b[0] = 1; delete a?.b[0][1]; [a.b] = []; for (a.b of []);", "assign"],
  ["throw a.b; throw 1 ? a.b : 2", "raise"],
  ["throw new a.b(); throw a.b(); throw 1 ?? new a.b()", "call,raise"],
  ["a.b; a.b[0](); -a.b; throw a.b[0]; [][a.b] = 1; throw [a.b]; let c = a.b", "read"],
])("the role in %s is %s", async (source, role) => {
  const uses = await read(source);
  expect(uses.map(({ roles }) => roles.join())).toEqual(source.match(/a\??\.b/g).map(() => role));
});

test.each([
  ['f(1, { a: 1, "b": { c: 1 } }, { d() {} } as const)', ["a", "b", "d"]],
  ["f({ ...1 })", ["*"]],
  ["f({ [1 + 1]: 1 })", ["*"]],
  ["f(...[])", ["*"]],
  ['<F a b:c="d" {...1} />', ["a", "b:c", "*"]],
  ["f([{ a: 1 }])", undefined],
])("the keywords of %s", async (source, keywords) => expect((await read(source))[0].keywords).toEqual(keywords));

test.each([
  ["function f() { [].map(() => { x }) }", ["f"]],
  ["const f = (() => { function g() { x } }) as 1", ["f", "g"]],
  ["class A { b() { x } }", ["A", "b"]],
  ["const A = class { b = () => x }", ["A", "b"]],
  ["class A { @x b() {} }", ["A"]],
  ["({ a() { x } })", ["a"]],
  ["@x class A {}", undefined],
])("what is around x in %s", async (source, within) =>
  expect((await read(source)).find(({ name }) => name === "x").within).toEqual(within),
);

test("a use is placed at its chain, or at the member that is taken", async () => {
  const uses = await read("é(a\n.b)\n.c;\nconst {\n  d } = e");
  expect(uses.map(({ span }) => Object.values(span).join())).toEqual(["1,1,1,2", "1,3,2,3", "3,2,3,3", "5,3,5,4"]);
});

test("the scripts of a component share their names, and keep their places", async () => {
  const source = '<script setup>\nb.c(d)\n</script>\n<script>\nimport b from "m"; const d = 1\n</script>';
  const uses = await read(source, "A.vue");
  expect(uses.map((use) => `${use.span.line} ${spell(use)}`)).toEqual(["2 m#default.c", "2 top:d"]);
});

test("Astro's scripts do not see its front matter", async () =>
  expect(await spelt("---\nconst a = 1; a\n---\n<script>a</script>", "A.astro")).toBe("top:a a"));

test("a Svelte store is used through its $, and a rune is no store", async () =>
  expect(await spelt('<script>import { page } from "m"; let state = $state($page.url)</script>', "A.svelte")).toBe(
    "$state m#page.url",
  ));

test.each([
  ["dux", ["redux#a", "redux#default"]],
  ["env", ["process.env", "process.env"]],
  ["default", ["redux#default"]],
  ["none", []],
])("the word %s gives only the uses that have it", async (word, expected) => {
  const source = 'import d, { a as b } from "redux"; b; d; process.env; process.\\u0065nv; other';
  expect((await read(source, "a.ts", [`word ${word}`])).map(spell)).toEqual(expected);
});

test("long chains and wide files are read", async () => {
  expect((await read(`a${".b".repeat(5000)}`))[0].members).toHaveLength(5000);
  expect(await read(`a${".b()".repeat(2000)}`)).toHaveLength(2000);
  expect(await read("var a = a;".repeat(20_000))).toHaveLength(20_000);
});
