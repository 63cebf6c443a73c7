import { expect, test } from "vitest";
import { javascript } from "../index.ts";

const read = (content, path) => javascript.read({ path, content }, new Set(["imports"]));
const suppressionsOf = async (source, path = "a.tsx") =>
  (await read(Buffer.from(source.replaceAll("§", "// lehre: allow rule -- why")), path)).suppressions;

test("a suppression has its place, rules and reason", async () =>
  expect(await suppressionsOf('import "a"; // lehre: allow b, c -- d')).toEqual([
    {
      span: { line: 1, column: 13, endLine: 1, endColumn: 38 },
      rules: ["b", "c"],
      reason: "d",
      firstLine: 1,
      lastLine: 1,
    },
  ]));

test.each([
  ["above an import", '§\n\n// more\nimport {\n a\n} from "a"\nimport "b"', "4-6"],
  ["after an import", 'import "b"\nimport {\n a\n} from "a"; §\nimport "c"', "2-4"],
  ["inside an import", 'import type {\n a, §\n}\nfrom "a"\nb()', "1-4"],
  ["without semicolons", 'a()\n§\nconst b =\n require("b")\n  .c\nd()', "3-5"],
  ["before a guarding semicolon", "§\na()\n;[b] = c", "2-2"],
  ["above a guarding semicolon", "a()\n§\n;[b] =\n c", "3-4"],
  ["on a const assertion", "a = [] as const §\nfrom = b", "1-1"],
  ["inside a labelled block", "a: {\n §\n b()\n c()\n}", "3-3"],
  ["before a bare block", "§\na = b()\n{\n c()\n}", "2-2"],
  ["with a body on its own line", "§\na = function ()\n{\n c()\n}", "2-5"],
  ["inside an object", 'a = {\n §\n b: import("b"),\n}\nc()', "1-4"],
  ["above an assigned function", '§\nconst a = () => {\n require("a")\n}\nb()', "2-4"],
  ["inside a callback", 'a(() => {\n §\n require("a")\n require("b")\n})', "3-3"],
  ["above a function", '§\nexport function a<T = B>(\n c = {},\n): () => void {\n require("a")\n}', "2-4"],
  ["above a decorated class", "§\n@a({\n})\nclass B\n extends C<D> {\n e = 1\n}", "2-5"],
  ["above a decorated export", "§\n@a()\nexport class B {\n c = 1\n}", "2-3"],
  ["above a method", "class A {\n b = 1\n §\n c() {\n  d()\n }\n}", "4-4"],
  ["above an if", "§\nif (a) {\n b()\n} else {\n c()\n}", "2-2"],
  ["above an if without braces", "§\nif (a)\n b()", "2-2"],
  ["on an else", "if (a) {\n b()\n} else if (c) { §\n d()\n}", "3-3"],
  ["above an else", "if (a) {\n}\n§\nelse {\n}", "4-4"],
  ["before an else", "if (a) b() §\nelse c()", "1-1"],
  ["after a one-line block", "a()\nif (b) { c() } §\nd()", "2-2"],
  ["after an assigned function", "a = () => {\n b()\n} §\nc()", "1-3"],
  ["in Flow", '"😀é"; opaque type A = B\n§\nimport typeof {\n a\n} from "a"', "3-5"],
  ["inside a case", "switch (a) {\n case 1:\n  §\n  b()\n case 2:\n}", "4-4"],
  ["inside a tag", "a()\nb = <c\n §\n d={e}\n/>\nf()", "2-5"],
  ["after a tag's attribute", 'a()\nb = <c\n d="e" §\n/>\nf()', "2-4"],
  ["at the end of a block", "if (a) {\n §\n}\nb()", "1-0"],
  ["at the end of a callback", "a(() => {\n b()\n §\n})", "1-0"],
  ["at the end of the file", "a()\n§", "1-0"],
  ["in a string, a template, a comment or an element", '"§"; `\n§`; /* § */ <a>\n§\n</a>', ""],
])("%s", async (name, source, expected) => {
  const found = await suppressionsOf(source, name === "in Flow" ? "a.js" : "a.tsx");
  expect(found.map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`).join()).toBe(expected);
});
