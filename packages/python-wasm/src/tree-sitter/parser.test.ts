import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "web-tree-sitter";
import { GRAMMAR_URL } from "../grammar.ts";
import { Parser } from "./parser.ts";

await library.Parser.init();
const theirs = new library.Parser().setLanguage(await library.Language.load(readFileSync(new URL(GRAMMAR_URL))));
const ours = new Parser();

const TYPES = ["call", "identifier", "default_parameter", "except_clause"];
const FIELDS = ["function", "value", "name", "operator", "condition"];
const placeOf = (node) => (node ? [node.type, node.startIndex, node.endIndex] : null);
const outline = (node) => ({
  place: placeOf(node),
  text: node.text,
  hasError: node.hasError,
  childCount: node.childCount,
  fields: FIELDS.map((name) => placeOf(node.childForFieldName(name))),
  descendants: node.descendantsOfType(TYPES).map(placeOf),
  children: node.namedChildren.map(outline),
});

const WORDS = ["a", "a.b", "f(", "(", ")", "[", "]", ",", "=", ":", '""', "and", "lambda", "def f(b=[]):0", "if(a):0"];
const STARTS = ["", "import", "from . import", "try:0\nexcept", "assert"];

test("trees are those that the library's own binding gives, for broken code too", () => {
  fc.assert(
    fc.property(fc.constantFrom(...STARTS), fc.array(fc.constantFrom(...WORDS), { maxLength: 8 }), (start, words) => {
      const code = [start, ...words].join(" ").trim();
      expect(ours.parse(code, outline)).toEqual(outline(theirs.parse(code).rootNode));
    }),
    { seed: 3, numRuns: 600 },
  );
});

test("a statement that outgrows the input buffer and the memory is read whole", () => {
  const code = `[${"f(a),".repeat(150_000)}last()]`;
  const before = ours.words.length;
  const calls = ours.parse(code, (root) => root.descendantsOfType(["call"]).map(({ text }) => text));
  expect(ours.words.length).toBeGreaterThan(before);
  expect([calls.length, calls.at(-1)]).toEqual([150_001, "last()"]);
});
