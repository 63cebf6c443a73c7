import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = async (source, path = "a.ts") =>
  (await javascript.read({ path, content: Buffer.from(source) }, new Set(["exports"]))).exports;

async function spelt(source, path) {
  const { names, stars } = await read(source, path);
  const spell = ({ name, module, path }) => name ?? `${module}#${path.join(".")}`;
  const named = names.map(({ name, origins }) => `${name}=${origins.map(spell).join("|")}`);
  return [...named.sort(), ...stars.map((module) => `*${module}`)].join(" ");
}

test.each([
  ["export const { a, b: [c] } = d; export function e(); export function e() {}", "a=a c=c e=e"],
  ["export type A = 1; export interface B {} export enum C {} export namespace D.E {}", "A=A B=B C=C D=D"],
  ["const a = 1; export { a as b, a as default }", "b=a default=a"],
  ['export { a as b, default } from "m"; export type { C } from "n"', "C=n#C b=m#a default=m#default"],
  ['export * from "m"; export type * from "n"; export * as o from "o"', "o=o# *m *n"],
  ['import a, { b as c } from "m"; import * as n from "n"; export { a, c, n }', "a=m#default c=m#b n=n#"],
  ['import a from "m"; export default a', "default=m#default"],
  ['import * as m from "m"; export default m.a as B', "default=m#a"],
  ['import { a } from "m"; export default a(1); export const b = a', "b=b default=default"],
  ["export default class A {}", "default=A"],
  ["export default function () {}", "default=default"],
  ['declare module "m" { export const a: 1 } namespace N { export const b = 1 }', ""],
  ["export declare global { var a: 1 }", ""],
  ['import * as m from "m"; export import A = m.B', "A=m#B"],
  ['module.exports = require("m")', "default=m# *m"],
  ['import m = require("m"); export = m', "default=m# *m"],
  ['const { a } = require("m"), c = 1; module.exports = { a, b: c, d() {}, ...require("n") }', "a=m#a b=c d=d *n"],
  ['exports.a = require("m").b; module.exports.c = 1; (exports) => { exports.d = 1 }', "a=m#b c=c"],
  ['if (a) module.exports = require("m"); else module.exports = require("n")', "default=m#|n# *m *n"],
  ["module.exports = class A {}", "default=A"],
])("%s", async (source, expected) => {
  expect(await spelt(source)).toBe(expected);
  // That word keeps the module record from answering.
  expect(await spelt(`${source} // require`)).toBe(expected);
});

test("a star leaves out the default export", async () =>
  expect((await read("export default 1; export const a = 1")).names.map(({ hidden }) => hidden)).toEqual([
    true,
    undefined,
  ]));

test("Flow's types and Babel's re-exports are exports", async () => {
  expect(await spelt('export opaque type A = 1; export type { B } from "m"', "a.js")).toBe("A=A B=m#B");
  expect(await spelt('export ab from "m"', "a.js")).toBe("ab=m#default");
});

test("a component is its own default export", async () =>
  expect(await spelt('<script module>export { a }</script><script>import a from "m"</script>', "A.svelte")).toBe(
    "a=m#default default=default",
  ));
