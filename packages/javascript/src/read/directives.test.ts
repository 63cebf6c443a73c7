import fc from "fast-check";
import { expect, test } from "vitest";
import { javascript } from "../index.ts";
import { directivesIn } from "./directives.ts";
import { parseWithOxc } from "./parsers.ts";

test.each([
  ["a.ts", '"use server"\nimport a from "a"', ["use server"]],
  [
    "a.js",
    "\ufeff#!/bin/node\r\n// a\r\n/* b */ 'use strict'; \"use client\"\r\nrequire('a')",
    ["use strict", "use client"],
  ],
  ["a.ts", 'import a from "a"\n"use server"', undefined],
  ["a.ts", 'function f() { "use server" }', undefined],
  ["a.ts", '"use server"\n.length', undefined],
  ["a.vue", '"use server"\n<script></script>', undefined],
])("the directives of %s: %j", async (path, source, expected) => {
  const facts = await javascript.read({ path, content: Buffer.from(source) }, new Set(["imports"]));
  expect(facts.status).toBe("read");
  expect(facts.directives).toEqual(expected);
});

test("the directives in the text are those in the tree", async () => {
  const strings = fc.constantFrom('"a"', "'b'", '"c\\"d"', '""');
  const gaps = fc.constantFrom(";", "\n", " ", "/* */", "/*\n*/", "// 'x'\n", ";\n");
  const others = fc.constantFrom(
    ..."(a) [a] `a` .a .5 +a ++a -a --a !a !=a /a/g ,a in\ta inner as\tT {} <a ?.a".split(" "),
  );
  const piece = fc.tuple(fc.oneof(strings, strings, others), gaps).map((parts) => parts.join(""));
  let compared = 0;
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 4 }), async (pieces) => {
    const { program } = await parseWithOxc(pieces.join(""), "ts");
    if (!program) return;
    compared++;
    expect(directivesIn(pieces.join(""))).toEqual(program.body.flatMap(({ directive }) => directive ?? []));
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(compared).toBeGreaterThan(1000);
});
