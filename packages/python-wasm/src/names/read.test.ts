import type { FactKind, Origin, Reference, SourceFacts, UseFact } from "@lehre/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPython } from "../reader.ts";

async function read(source: string, wanted: FactKind[], filter = true): Promise<SourceFacts> {
  const facts = await readPython(Buffer.from(source), new Set(wanted), { filter });
  if (facts.status !== "read") throw new Error(facts.reason);
  return facts;
}

const chainOf = ({ name, members }: Reference): string => [name, ...members].join(".");
const originOf = (it: Origin): string => (it.kind === "import" ? [it.module, ...it.path].join(":") : it.kind);
const originsOf = ({ origins }: Pick<Reference, "origins">): string =>
  origins.map(originOf).sort().join("|") || "local";

/** What each use of `x` or `open` stands for, in the order of the file. */
const SCOPING: [source: string, ...origins: string[]][] = [
  ["import x.a\nx\nimport a.b as x\nx\nfrom ..a import b as x\nx", "x", "a.b", "..a:b"],
  ["import x\ndef f(a=x, *x: x) -> x: x", "x", "x", "x", "local"],
  ["import x\n@x\ndef f():\n  x\n  x = 1", "x", "local"],
  ["import x\ndef f():\n  x\n  del x\ndef g():\n  x\n  x: int", "local", "local"],
  ["def f():\n  with a as (b, *x): x\ndef g():\n  for x in a: x", "local", "local"],
  ["def f():\n  try: a\n  except A as x: x", "local"],
  ["def f():\n  match a:\n    case [1, {'k': A(b=_, **x)}]: x", "local"],
  ["import x\ndef f():\n  match a:\n    case x.A | x(x=1) if x: pass", "x", "x", "x"],
  ["def f():\n  import a as x\n  def g(): x\nx", "a", "global"],
  ["import x\ndef f(x):\n  def g():\n    global x\n    def h(): x", "x"],
  ["def f():\n  x = None\n  def g():\n    nonlocal x\n    import a as x\n  x", "a"],
  ["x = None\ndef f():\n  global x\n  import a as x\ndef g(): x", "a|top"],
  ["import x\n[x for x in x]\n{a: x for a in b for x in a if x}", "local", "x", "local", "local"],
  ["import x\nlambda x=x: x\nlambda: (x, (x := 1))\nx", "x", "local", "local", "x"],
  ["import x\ndef f():\n  [(x := a) for a in b]\n  x", "local"],
  ["import x\nclass A:\n  x = x\n  x\n  def f(self, a=x): x", "x", "local", "local", "x"],
  ["import x\nclass A:\n  x = 1\n  [x for a in x]\n  lambda: x", "x", "local", "x"],
  ["import x\ndef f(x):\n  class A: x\n  class B: x = x", "local", "x"],
  ["import x\nclass A:\n  x: x = 1\nclass B:\n  if a: x = 1\n  x", "x", "x"],
  ["import x\ndef f[T: x](a: x): pass\ndef g[x](a: x = x): x", "x", "x", "local", "x", "local"],
  ["import x\nclass A[*x](x):\n  def f(self): x\ntype B[x] = x\ntype x = 1\nx", "local", "local", "local", "top"],
  ["import x\nf'{x!r:{x}} x' 'x'  # x\nt'{f\"{x=}\"}'\nf(x=1).x", "x", "x", "x"],
  ["import ｘ\nx\nｘ", "x", "x"],
  ["if TYPE_CHECKING:\n  from a import x\nelse:\n  x = None\nb: x", "a:x|top"],
  ["try: import a as x\nexcept E: import b as x\ndef f(): x", "a|b"],
  ["if a: import b as x\nx", "b"],
  ["from a import *\nif b: x = 1\nx", "global|top"],
  ["def f(a: x): pass\nclass x: pass", "top"],
  ["from a import x\nclass x(x):\n  x\n  def f(self): x", "a:x", "a:x", "top"],
  ["from a import x\ndef f(): x\nf()\ndel x", "a:x"],
  ["import x\nfor a in b:\n  x\n  import c as x", "c|x"],
  ["def f(): open\nreal = open\ndef open(): open\nopen", "top", "global", "top", "top"],
  ["try: from a import open\nexcept E: pass\nopen", "a:open|global"],
  ["try: from a import open\nexcept E: raise\nopen", "a:open"],
  ["try: import a\nexcept E: open = 1\nelse: from a import open\nopen", "a:open|top"],
  ["if a: open = 1\nelif b: open\nelse: open = 2\nopen", "global", "global|top"],
  ["if a: open = 1\nelif b: raise E\nelse: open = 2\nopen", "top"],
  ["open = 1\ndel open\nopen", "global"],
  ["with open as open, open: pass", "global", "top"],
];

test.each(SCOPING.map(([source, ...origins]) => [source, origins] as const))("resolves %j", async (source, origins) => {
  const { uses = [] } = await read(source, ["word x", "word open"]);
  expect(uses.filter(({ name }) => name === "x" || name === "open").map(originsOf)).toEqual(origins);
});

const ROLES: [source: string, ...uses: string[]][] = [
  ["f'{yield}'; (a): b", "b read"],
  ["a.match * b.c", "a.match read", "b.c read"],
  ["def f() -> a[b] * c: pass", "a read", "b read", "c read"],
  ["a.b().c.d", "a.b call()", ".c.d read"],
  ["(a.b).c(*d, e=1, **{})", "a.b.c call(e,*)", "d read"],
  ["@a.b\n@c(d=1)\ndef f(): pass", "a.b call()", "c call(d)"],
  ["a.b = c[d][0] = e[0].f = g", "a.b assign", "c assign", "d read", "e read", ".f assign", "g read"],
  ["a.b += 1; del c.d, e[0], f; g, [h.i] = 1", "a.b assign", "c.d assign", "e assign", "h.i assign"],
  ["for a.b in c: pass\nwith d as e.f: pass", "a.b assign", "c read", "d read", "e.f assign"],
  ["a += 1\ndef f():\n  global b\n  b = c = 1\n  c += 1", "a assign", "b assign in f"],
  ["raise a.B() from c; raise D; raise e()()", "a.B raise,call()", "c read", "D raise", "e call()"],
  [
    "class A:\n  async def f(a=b): (yield c).d; await e.g()",
    "b read in A",
    "c read in A,f",
    ".d read in A,f",
    "e.g call() in A,f",
  ],
  ["a: b[c.d] | e.f = {**g}", "b read", "c.d read", "e.f read", "g read"],
  ["print(type(a)); match.b; type.c", "print call()", "type call()", "a read", "match.b read", "type.c read"],
];

const describeUse = (use: UseFact): string =>
  `${chainOf(use)} ${use.roles}${use.keywords ? `(${use.keywords})` : ""}${use.within ? ` in ${use.within}` : ""}`;

test.each(ROLES.map(([source, ...uses]) => [source, uses] as const))("the uses of %j", async (source, uses) => {
  expect((await read(source, ["uses"])).uses?.map(describeUse)).toEqual(uses);
});

test("a chain that starts at a result is placed at its first member", async () => {
  const { uses } = await read("(rows()\n  .delete())", ["word delete"]);
  expect(uses?.map(({ span }) => span)).toEqual([{ line: 2, column: 4, endLine: 2, endColumn: 10 }]);
});

test("a word is found in what an alias stands for", async () => {
  const { uses } = await read("from os import environ as e\nimport os.path as p\ne.get\np\nq", [
    "word environ",
    "word s.p",
  ]);
  expect(uses?.map(chainOf)).toEqual(["e.get", "p"]);
});

const DEFINITIONS = `
from a import B
f = lambda: 1
@overload
def g(): ...
if a:
  @B.route("/")
  async def g():
    def inner(): ...
    class Local: ...
class A(B[int], make(C), metaclass=M):
  size: int
  class Inner: ...
  if a:
    def run(self):
      self.state, other.no = self.no.more = self.none[0] = 1
`;

test("definitions", async () => {
  const { definitions = [] } = await read(DEFINITIONS, ["definitions"]);
  const named = (it: Reference): string => `${chainOf(it)} ${originsOf(it)}`;
  expect(
    definitions.map(({ span, decorators, bases, ...rest }) => ({
      ...rest,
      at: `${span.line}:${span.column}`,
      names: [...decorators, ...(bases ?? [])].map(named),
    })),
  ).toEqual([
    { type: "function", name: "g", at: "5:5", names: ["overload global"] },
    { type: "function", name: "g", at: "8:13", names: ["B.route a:B"] },
    { type: "class", name: "Local", at: "10:11", names: [], members: [] },
    {
      type: "class",
      name: "A",
      qualified: "A",
      at: "11:7",
      names: ["B a:B", "make global"],
      members: ["size", "Inner", "run", "state"],
    },
    { type: "class", name: "Inner", qualified: "A.Inner", at: "13:9", names: [], members: [] },
    { type: "method", name: "run", at: "15:9", names: [], owner: 3 },
  ]);
});

const EXPORTS: [source: string, ...names: string[]][] = [
  ["import a.b\nfrom .c import d as e\n_f, g = 1\nclass H: i = 1", "a a", "e .c:d", "_f top hidden", "g top", "H top"],
  ["try: from a import b\nexcept E: b = None\nc: int\nd = 1\ndel d", "b a:b|top", "c top", "d top hidden"],
  ["def f():\n  global a\n  a = b = 1", "f top", "a top"],
  ["a = _b = c = 1\n__all__ = ['a']\n__all__ += ('_b',)", "c top hidden", "_b top", "a top", "__all__ top hidden"],
  ["a = 1\n__all__ = ['b'] + c.__all__", "a top", "__all__ top hidden"],
];

test.each(EXPORTS.map(([source, ...names]) => [source, names] as const))("the exports of %j", async (source, names) => {
  const { exports } = await read(source, ["exports"]);
  const found = exports?.names.map((it) => `${it.name} ${originsOf(it)}${it.hidden ? " hidden" : ""}`);
  expect(found?.sort()).toEqual([...names].sort());
});

test("stars keep their order", async () => {
  expect((await read("from b import *\nif a:\n  from .a import *", ["exports"])).exports?.stars).toEqual(["b", ".a"]);
});

test("nothing is read that is not wanted", async () => {
  expect(Object.keys(await read(DEFINITIONS, ["imports"]))).toEqual([
    "status",
    "imports",
    "constructs",
    "suppressions",
  ]);
});

test("the filter changes nothing, however the source is nested and damaged", async () => {
  const sources = [...SCOPING, ...ROLES, ...EXPORTS, [DEFINITIONS]].map(([source = ""]) => source);
  const headers = fc.constantFrom("", "", "def f(x):", "def g():", "class C:", "if a:", "while a:");
  const parts = fc.array(fc.tuple(headers, fc.constantFrom(...sources)), { minLength: 1, maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(..."x.,=* ", " open ", ":=", " as x")), { maxLength: 2 });
  const words = fc.subarray(["x", "open", "a", "b"], { minLength: 1 });
  let found = 0;
  await fc.assert(
    fc.asyncProperty(parts, edits, words, async (parts, edits, words) => {
      let source = parts.map(([head, body]) => (head ? `${head}\n${body.replace(/^/gm, " ")}` : body)).join("\n");
      for (const [at, text] of edits)
        source = source.slice(0, at % source.length) + text + source.slice(at % source.length);
      const wanted = words.map((word): FactKind => `word ${word}`);
      const all = await readPython(Buffer.from(source), new Set(["uses", "definitions", "exports"]), { filter: false });
      expect(all.status).toBe((await readPython(Buffer.from(source), new Set())).status);
      if (all.status !== "read") return;
      const partsOf = (it: Origin): readonly string[] => (it.kind === "import" ? [it.module, ...it.path] : []);
      const hasWord = (use: UseFact): boolean =>
        words.some((word) => [chainOf(use), ...use.origins.flatMap(partsOf)].join().includes(word));
      const expected = all.uses?.filter(hasWord) ?? [];
      expect((await read(source, wanted)).uses?.filter(hasWord)).toEqual(expected);
      expect((await read(source, ["definitions"])).definitions).toEqual(all.definitions);
      expect((await read(source, ["exports"])).exports).toEqual(all.exports);
      found += expected.length;
    }),
    { seed: 5, numRuns: 1000 },
  );
  expect(found).toBeGreaterThan(2000);
});

describe("deeper or longer than the call stack", () => {
  const N = 20_000;
  test.each([
    ["calls", `${"a(".repeat(N)}${")".repeat(N)}`, N],
    ["members", `a${".b".repeat(N)}`, 1],
    ["lambdas", `${"lambda b=a: ".repeat(N)}a`, N + 1],
    ["items", `[${"a,".repeat(N)}]`, N],
    ["rebindings", "if b: a = a\n".repeat(N / 4), N / 2],
  ])("%s", async (_name, source, count) => {
    expect((await read(source, ["uses", "definitions", "exports"])).uses).toHaveLength(count);
  });
});
