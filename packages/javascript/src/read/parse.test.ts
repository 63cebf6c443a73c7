import fc from "fast-check";
import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = (content, path) => javascript.read({ path, content }, new Set(["imports"]));
const modulesIn = (facts) => facts.imports?.map(({ names }) => names[0].module) ?? facts.reason;

// Each imports "a" and nothing else.
const ORDINARY = [
  ["a division", "js", 'b / require("a") / c; b++ / 2; (b) / 2; b[0] / 2; 1. / 2; b.in / 2; of / 2'],
  ["a division after an assertion", "ts", 'b! / require("a") / c; b as C<D> / 2'],
  ["a regex after a condition", "js", 'if (b) /require("x")/.test(require("a"))'],
  ["a regex after a keyword", "js", 'f(typeof /"/, !/"/, () => /[/"]\\//v, require("a"))'],
  ["a regex after an import", "js", 'import "a"\n/"/.test(b)'],
  ["a regex after a block", "js", '{} /[(]/.test(require("a"))'],
  ["a regex after a declaration", "ts", 'let b: C\n/[(]/.test(require("a"))'],
  ["a cast", "ts", 'b = <C>require("a")'],
  ["text in an element", "jsx", 'b = <p>it\'s // import "x" {require("a")} `</p>'],
  ["attributes", "js", 'b = <c.d e="\\" import=\'x\n\' f:g=<i/> /* " */ {...require("a")} />'],
  ["a fragment", "cjs", 'b = <><b>(it\'s): {require("a")}</b></>'],
  ["a tag's type arguments", "tsx", 'b = <C<D<() => import("a").E>> f="g">\'</C>'],
  ["comparisons", "mjs", 'b < c > d; b << c; f() <require("a")'],
  ["generic arrows", "tsx", 'f(<T,>() => 1, <T extends U>() => 1, <const T,>() => 1, <T = U>() => require("a"))'],
  ["generic signatures", "tsx", 'type F = <T>(b: T) => T; interface G { <T>(b: { c: T }): T }; require("a")'],
  ["a type named as an element", "tsx", 'type F = <T>(b: T) => T; b = <T>{require("a")}</T>'],
  ["Flow", "js", 'b = <T: C, +U>(d: ?{| e: * |}): T => (require("a"): any); opaque type F = G<>'],
  ["new syntax", "ts", 'await using b = c satisfies D; @e class F<in out G> { accessor #h = require("a") }'],
  ["a top-level return and await", "js", 'await b; if (c) return; require("a")'],
  ["a sloppy script", "js", 'with (b) { var await = 010, yield, let } <!-- c\nrequire("a")'],
  ["decorators", "js", '@b export class C { @d e = require("a") }'],
  ["AssemblyScript", "ts", 'import "a"\n@lazy const b = 1\n@external("c", "d")\ndeclare function e(): void'],
  ["errors that leave the tree whole", "ts", 'const b; class C { public public d }; import "a"'],
  ["bodies in a declaration file", "d.ts", 'import "a"; function b() {} const c = d(); export = b'],
  ["Flow's own syntax", "js", '// @flow\ncomponent B(c: D) renders E { return <F /> } enum G { H } require("a")'],
  ["annotations and a top-level return", "js", 'const b: C = require("a"); return'],
  ["a regex after type arguments", "ts", 'b = <C>/ "/.exec(require("a"))'],
  ["a regex that starts with a space", "js", '{} / "/.test(require("a"))'],
  ["a division after a brace", "js", 'b = {} /require("a")/ 2'],
  ["a comparison after a brace", "jsx", 'b = {} <c; require("a")'],
  ["a signature named as an element", "tsx", 'type F = <T>(b: {}) => T; b = <T>{require("a")}</T>'],
];

test.each(ORDINARY)("%s", async (_, extension, source) =>
  expect(modulesIn(await read(Buffer.from(source), `a.${extension}`))).toEqual(["a"]),
);

test("there is a verdict with places inside a file, however it is cut and spliced", async () => {
  const piece = fc.constantFrom(..."\"'`/\\<>{}()[]!\n", "${", "/*", "</", "import ", "// lehre: allow r\n");
  const edit = fc.tuple(fc.nat(120), fc.nat(6), piece);
  const sample = fc.constantFrom(...ORDINARY);
  const property = fc.asyncProperty(sample, fc.array(edit), fc.nat(200), async ([, extension, source], edits, end) => {
    const text = edits
      .reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), source)
      .slice(0, end);
    const facts = await read(Buffer.from(text), `a.${extension}`);
    const lines = text.split("\n");
    for (const { span } of facts.status === "read" ? [...facts.imports, ...facts.suppressions] : [facts])
      expect(span.endColumn).toBeLessThanOrEqual(lines[span.endLine - 1].length + 1);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
