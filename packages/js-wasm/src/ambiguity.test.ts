import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collectFacts } from "./collect.ts";
import { dialectOf } from "./dialect.ts";
import { scriptReader } from "./index.ts";
import { Guesser } from "./lexical/judge.ts";

const read = scriptReader();
const modulesIn = (facts) => facts.imports?.map(({ names }) => names[0].module) ?? facts.reason;

// Each imports "a" and nothing else.
const GUESSED = [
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
  ["generic arrows", "tsx", 'f(<T,>() => 1, <T extends U>() => 1, <const T>() => 1, <T = U>() => require("a"))'],
  ["generic signatures", "tsx", 'type F = <T>(b: T) => T; interface G { <T>(b: { c: T }): T }; require("a")'],
  ["a type named as an element", "tsx", 'type F = <T>(b: T) => T; b = <T>{require("a")}</T>'],
  ["Flow", "js", 'b = <T: C, +U>(d: ?{| e: * |}): T => (require("a"): any); opaque type F = G<>'],
  ["new syntax", "ts", 'await using b = c satisfies D; @e class F<in out G> { accessor #h = require("a") }'],
  ["syntax that no one knows", "js", 'b |> match (%) { when 1: do { require("a") } }'],
];

const PARSED = [
  ["a regex after type arguments", "ts", 'b = <C>/ "/.exec(require("a"))'],
  ["a regex that starts with a space", "js", '{} / "/.test(require("a"))'],
  ["a division after a brace", "js", 'b = {} /require("a")/ 2'],
  ["a comparison after a brace", "jsx", 'b = {} <c; require("a")'],
  ["a signature named as an element", "tsx", 'type F = <T>(b: {}) => T; b = <T>{require("a")}</T>'],
];

describe("without the grammar", () => {
  test.each(GUESSED)("%s", (_, extension, source) => {
    const guesser = new Guesser();
    expect(modulesIn(collectFacts(source, dialectOf(`a.${extension}`), guesser))).toEqual(["a"]);
    expect(guesser.isUnsure).toBe(false);
  });
});

describe("with the grammar", () => {
  test.each(PARSED)("%s", async (_, extension, source) => {
    expect(modulesIn(collectFacts(source, dialectOf(`a.${extension}`), new Guesser()))).not.toEqual(["a"]);
    expect(modulesIn(await read(Buffer.from(`"😀";\n${source}`), `a.${extension}`))).toEqual(["a"]);
  });

  test.each([
    ["a parse that was stopped", "a b ) "],
    ["nesting that would overrun its stack", "{a:"],
  ])("%s does not spoil the next file", async (_, piece) => {
    expect((await read(Buffer.from(piece.repeat(5000)), "a.ts")).status).toBe("unparseable");
    expect(modulesIn(await read(Buffer.from(PARSED[0][2]), "a.ts"))).toEqual(["a"]);
  });
});

describe("any input", () => {
  test.each([
    ["brackets", "[({a:", "})]"],
    ["templates", "`${", "}`"],
    ["elements", "<a b={<c>{", "}</c>}/>"],
    ["blocks", "()=>{ // lehre: allow r\n", "}"],
  ])("%s nest without limit", async (_, opener, closer) => {
    const source = `${opener.repeat(50_000)}require("a")${closer.repeat(50_000)}`;
    expect(modulesIn(await read(Buffer.from(source), "a.tsx"))).toEqual(["a"]);
  });

  test("gives a verdict with places inside the file, however it is cut and spliced", async () => {
    const piece = fc.constantFrom(..."\"'`/\\<>{}()[]!\n", "${", "/*", "</", "import ", "// lehre: allow r\n");
    const edit = fc.tuple(fc.nat(120), fc.nat(6), piece);
    const sample = fc.constantFrom(...GUESSED, ...PARSED);
    const property = fc.asyncProperty(
      sample,
      fc.array(edit),
      fc.nat(200),
      async ([, extension, source], edits, end) => {
        const text = edits
          .reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), source)
          .slice(0, end);
        const facts = await read(Buffer.from(text), `a.${extension}`);
        const lines = text.split("\n");
        for (const { span } of facts.status === "read" ? [...facts.imports, ...facts.suppressions] : [facts])
          expect(span.endColumn).toBeLessThanOrEqual(lines[span.endLine - 1].length + 1);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
