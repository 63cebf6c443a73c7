import fc from "fast-check";
import { expect, test } from "vitest";
import { importsInTree } from "./imports.ts";
import { importsInRecord } from "./module-record.ts";
import { parseWithOxc } from "./parsers.ts";

const STATEMENTS =
  `import "a"|import {} from "a"|import type {} from "a"|import b, { type C } from "b"|import { type D } from "d"
import type * as E from "e"|export { b }|export type { D }|export { E }|export default b|export {} from "f"|export * from "g"
export type * as H from "h"|export { type I, j } from "i"|export { type K } from /* k */ "k"|import l = require("l")
export import type M = require("m")|import("n")|let o: import("o")|r\\u0065quire("p")|import.meta.url|/* import "é😀" */
declare module "q" { import r from "r"; export * from "s" }|import defer * as t from "t"`.split(/[|\n]/);

test("the module record, where it answers, agrees with the tree", async () => {
  const sorted = (found) => found.toSorted((a, b) => a.start - b.start);
  let answers = 0;
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...STATEMENTS), { maxLength: 5 }), async (statements) => {
    const text = statements.join(";\n");
    const syntax = await parseWithOxc(text, "ts");
    const found = importsInRecord(text, syntax);
    if (!found) return;
    answers++;
    expect(sorted(found)).toEqual(sorted(importsInTree(text, syntax)));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(answers).toBeGreaterThan(500);
});
