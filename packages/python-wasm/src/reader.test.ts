import type { ImportedName, Wanted } from "@lehre/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { python } from "./index.ts";
import { readPython } from "./reader.ts";

const EVERYTHING: Wanted = new Set(["imports", "constructs"]);
const read = (content: Uint8Array, wanted = EVERYTHING) => python.read({ path: "a.py", content }, wanted);

/** The filter must not change a fact, or whether the file can be read. */
async function readEveryWay(bytes: Uint8Array) {
  const facts = await read(bytes);
  expect(await readPython(bytes, EVERYTHING, { filter: false })).toEqual(facts);
  expect(await read(bytes, new Set(["imports"]))).toEqual(
    facts.status === "read" ? { ...facts, constructs: [] } : facts,
  );
  expect((await read(bytes, new Set())).status).toBe(facts.status);
  return facts;
}

async function factsOf(source: string | Uint8Array) {
  const facts = await readEveryWay(Buffer.from(source));
  if (facts.status !== "read") return [`${facts.span?.line}:${facts.span?.column} ${facts.reason}`];
  const name = ({ module, member }: ImportedName) => (member ? `${module}:${member}` : module);
  return [
    ...facts.imports.map(
      (i) => `${i.span.line}:${i.span.column} ${i.typeOnly ? "type " : ""}${i.names.map(name).join(" ")}`,
    ),
    ...facts.constructs.map((c) => `${c.span.line}:${c.span.column} ${c.name}`),
  ];
}

const VALID: [source: string, ...facts: string[]][] = [
  ["import a.b as c, d\n", "1:1 a.b d"],
  ["from . a import (b as c,  # )\n  d,)\n", "1:1 .a:b .a:d", "1:1 relative-import"],
  ["from ...a import *\n", "1:1 ...a", "1:1 wildcard-import", "1:1 relative-import"],
  ["from __future__ import annotations\n", "1:1 __future__:annotations"],
  ["x = 1; import \\\n  a; lazy from b import c\n", "1:8 a", "2:6 b:c"],
  ["class A:\n\tdef f(self):\n\t\tif x: import a\n", "3:9 a", "3:9 deferred-import"],
  ["if lambda: 1: import a\n", "1:15 a"],
  ["import café, ｍａｔｈ\n", "1:1 café math"],
  ['"""\nimport a\n<<<<<<< ours\n"""\n# import b\nlazy = imported = r"\\"import"\n'],
  ['importlib.import_module("a" ".b")\n', "1:1 a.b"],
  ['import_module("..b", package="a.c")\nimport_module(".d", __package__)\n', "1:1 a.b", "2:1 .d"],
  ['import importlib as il\nx = [*il.import_module(name="a").b]\n', "1:1 importlib", "2:7 a"],
  ['from importlib import import_module as load\nload("\\x61")\n', "1:1 importlib:import_module", "2:1 a"],
  ['__import__("a", fromlist=["b"]); __import__("c", g, l, [], 2)\n', "1:1 a:b", "1:34 ..c"],
  ['import_module(f"a.{b}"); import_module(a); plugins.import_module("a"); import_module(".a", b)\n'],
  ["if TYPE_CHECKING:\n  if x:\n    import a\nelse:\n  import b\n", "3:5 type a", "5:3 b"],
  ["if x: pass\nelif (t.TYPE_CHECKING and y): import a\n", "2:31 type a"],
  ["from typing import TYPE_CHECKING as T\nU = T\nif U: import a\n", "1:1 typing:TYPE_CHECKING", "3:7 type a"],
  ["if not TYPE_CHECKING: import a\nelse: import b\nif TYPE_CHECKING or x: import c\n", "1:23 a", "2:7 b", "3:24 c"],
  ["try: f()\nexcept: g()\n", "2:1 bare-except", "2:1 swallowed-exception"],
  ["try: f()\nexcept* (A, (builtins.BaseException,)) as e: g()\n", "2:1 broad-except", "2:1 swallowed-exception"],
  ["try: f()\nexcept A, B, Exception: raise\n", "2:1 broad-except"],
  ["try: f()\nexcept:\n  if a:\n    with b: raise C from d\n", "2:1 bare-except"],
  [
    "try: raise A\nexcept:\n  raised = 1\n  def f(): raise\nelse: raise B\n",
    "2:1 bare-except",
    "2:1 swallowed-exception",
  ],
  ["class A:\n  import a\nasync def f():\n  import_module('b')\n", "2:3 a", "4:3 b"],
  ["try: f()\nexcept (errors.Exception, f(Exception)) as Exception: g()\n"],
  [
    "def f(a=(), b=[],\n      *c: *T, d: int = ({}), e=set(), g=frozenset()): ...\n",
    "1:15 mutable-default-arg",
    "2:25 mutable-default-arg",
    "2:32 mutable-default-arg",
  ],
  ["f(lambda a=[b for b in c]: a, d=[])\n", "1:12 mutable-default-arg"],
  ["def f[T: int = bool, **P = [int]](a={}): ...\n", "1:37 mutable-default-arg"],
  ['def f(a=f"{[]}", b=[1][0]): ...\n'],
  ["def f():\n  global a; assert(a)\n", "2:3 global-statement", "2:13 assert-statement"],
  ["print (1); a.print(2); (print)(3); b = print\ndef print(c): ...\n", "1:1 print-call", "1:24 print-call"],
  ['x = "a" f"{{print(1)}} {print(2)!r:>{print(3)}}" rf\'\\{d["k"]=}\'\n', "1:25 print-call", "1:38 print-call"],
  ['x = t"\\N{BULLET}{f"{print(1) # }\n}"}"\n', "1:21 print-call"],
  ["x = [*print(1)], {**a for a in print(2)}\n", "1:7 print-call", "1:32 print-call"],
  ["match(print(1)); match['a'] = type(print(2))\n", "1:7 print-call", "1:36 print-call"],
  [
    "match print(1):\n  case print(x) if print(2): assert x\n",
    "1:7 print-call",
    "2:20 print-call",
    "2:30 assert-statement",
  ],
  ["@print(1)\nclass A[T = int]: ...\ntype B[T = int] = print(2)\n", "1:2 print-call", "3:19 print-call"],
  ["def f():\n    (a.\nb); ｐｒｉｎｔ(1)\n", "3:5 print-call"],
  ["\f\nx = '😀'; print(1)", "2:11 print-call"],
  ["if ＴYPE_CHECKING:\n  import a\n", "2:3 type a"],
  ["try: f()\nexcept print(1): g()\nexcept __import__('a').B: g()\n", "3:8 a", "2:8 print-call"],
  ["unless x ?? y:\n  import a\n", "2:3 a"],
];

test.each(VALID.map(([source, ...facts]) => [source, facts] as const))("reads %j", async (source, facts) => {
  expect(await factsOf(source)).toEqual(facts);
});

test.each([
  ["def f(): import later\nimport now\n"],
  ["async \\\n def f():\n  class A:\n    if x: from later import a\n"],
  ["class A:\n  import now\n  def f(self):\n    import_module('later')\n"],
  ["@d(import_module('now'))\ndef f(a=import_module('now')): x = 1; import later\n"],
  ["def f():\n  def g(a=import_module('later')): ...\n"],
  ["f(lambda a=import_module('now'): [import_module('later')], import_module('now'))\n"],
  ["def f(a=lambda: __import__('later')): ...\n"],
  ["lazy import later\nlazy from later import a\nfrom now import lazy\n"],
  ["try: import now\nexcept E: import now\nasync with a: import now\n"],
])("knows which imports of %j are deferred", async (source) => {
  const { imports } = await readEveryWay(Buffer.from(source));
  expect(imports.map(({ deferred }) => (deferred ? "later" : "now"))).toEqual(source.match(/now|later/g));
});

const BROKEN: [source: string, reason: RegExp][] = [
  ["x = 1\ny = (1,\n", /^2:5 this `\(` is never closed/],
  ["x = [1)\n", /^1:5 .*closed by a `\)`/],
  ["x = 1)\n", /^1:6 .*closes nothing/],
  ["x = 'a\nimport b\n", /^1:5 this string is never closed/],
  ['x = """a\\"""\n', /^1:5 this string is never closed/],
  ['x = f"{a:b"\n', /^1:5 a field/],
  ["x = 1 \\ \n", /^1:7 this backslash/],
  ["<<<<<<< ours\n", /^1:1 .*merge conflict/],
  ["x = [\n=======\n]\n", /^2:1 .*merge conflict/],
  ["x = 1\n  y = 2\n", /^2:3 .*indented/],
  ["if x:\ny = 2\n", /^1:1 .*no indented body/],
  ["if x:\n", /^1:1 .*no indented body/],
  ["if x:\n    a\n  b\n", /^3:3 .*matches no outer block/],
  ["if x:\n        a\n\tb\n", /^3:2 tabs and spaces/],
  ["from a import\n", /^1:1 this import statement cannot be read/],
  ["import a b\n", /import statement/],
  ["x = 1 import a\n", /import statement/],
  ["i\0m\0", /NUL/],
  ["# coding: utf-7\nimport a\n", /utf-7/],
];

test.each(BROKEN)("does not evaluate %j", async (source, reason) => {
  expect(await factsOf(source)).toEqual([expect.stringMatching(reason)]);
});

describe("however it is saved", () => {
  const clean = "s = 'café'; import a\nif s: \\\n  print(s)\n";
  test.each([
    ["a BOM", Buffer.from(`\ufeff${clean}`)],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["no final newline", clean.trimEnd()],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["Windows-1252, undeclared", Buffer.from(clean, "latin1")],
  ])("%s changes nothing", async (_name, source) => {
    expect(await factsOf(source)).toEqual(["1:13 a", "3:3 print-call"]);
  });

  test.each([
    ["shift_jis", "\x83\x5c"],
    ["cp437", "\x82"],
    ["latin-1", "\xe9"],
  ])("a coding line for %s is honoured", async (coding, letter) => {
    const source = Buffer.from(`#!/bin/python\n# -*- coding: ${coding} -*-\ns = '${letter}'; import a\n`, "latin1");
    expect(await factsOf(source)).toEqual(["3:10 a"]);
  });
});

test.each([
  ["brackets", (n: number) => `x = ${"(".repeat(n)}print(1)${")".repeat(n)}\n`],
  ["f-strings", (n: number) => `x = ${'f"{'.repeat(n)}print(1)${'}"'.repeat(n)}\n`],
  ["operators", (n: number) => `x = ${"1 + ".repeat(n)}print(1)\n`],
])("%s nest deeper than the call stack", async (_name, source) => {
  expect(await read(Buffer.from(source(20_000)))).toHaveProperty("constructs.length", 1);
});

const programs = fc.array(fc.constantFrom(...VALID), { minLength: 1, maxLength: 6 });

test("a statement yields the same beside any others", async () => {
  await fc.assert(
    fc.asyncProperty(programs, async (parts) => {
      const facts = await factsOf(parts.map(([source]) => source).join("\n"));
      expect(facts).toHaveLength(parts.reduce((sum, part) => sum + part.length - 1, 0));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("mutated and truncated source gives a result, the same with the filter on and off", async () => {
  const noise = fc.constantFrom(
    "",
    ...`"'#\\\n\t ()[]{}:;!=*,.@é`,
    '"""',
    'f"{',
    "lambda ",
    "print(",
    "import ",
    "=[]",
    "def ",
    "# lehre: allow a -- b\n",
  );
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { maxLength: 3 });
  const outcomes = { read: 0, unparseable: 0, unreadable: 0 };
  await fc.assert(
    fc.asyncProperty(programs, mutations, fc.option(fc.nat(300), { freq: 2 }), async (parts, edits, cut) => {
      let source = parts.map(([text]) => text).join("\n");
      for (const [at, length, text] of edits) {
        source = source.slice(0, at % source.length) + text + source.slice((at % source.length) + length);
      }
      const bytes = Buffer.from(source.slice(0, cut ?? undefined));
      outcomes[(await readEveryWay(bytes)).status]++;
    }),
    { seed: 4, numRuns: 4000 },
  );
  expect(Math.min(outcomes.read, outcomes.unparseable)).toBeGreaterThan(800);
  expect(outcomes.unreadable).toBe(0);
});

test("facts are plain data", async () => {
  const facts = await read(Buffer.from("from a.b import c as d, e\nprint(1)  # lehre: allow a -- b\n"));
  expect(JSON.parse(JSON.stringify(facts))).toStrictEqual(facts);
});

test("`case` starts a pattern only inside a match", async () => {
  expect(await factsOf("match a:\n  case (print(b)):\n    pass\n")).toEqual([]);
  expect(await factsOf("case (print(b))\n")).toEqual(["1:7 print-call"]);
});
