import fc from "fast-check";
import { expect, test } from "vitest";
import { pythonReader } from "../index.ts";
import { skim } from "./skim.ts";
import { splitStatements } from "./statements.ts";

const [read, readUnfiltered] = [pythonReader(), pythonReader({ filter: false })];

const HEADERS = [
  "if a:",
  "def f(a, b=1):  # c",
  "def f(\n  a=[],\n):",
  "except Exception:",
  "match a:",
  "case [a]:",
  "if TYPE_CHECKING:",
  "if T:  # c",
  "else:",
];
const SIMPLE = [
  "a = [1, (2, {3: 4})]",
  '"""print(1)\n  import a\n"""',
  "a(\n  # print(1)\n  b=lambda c={}: c,\n)",
  "a(b(print(1)))",
  "a = __import__('b')",
  "ｐrint(1)",
  "from a",
  "import a",
  "T = TYPE_CHECKING",
  "a = 1; import_module('b')",
  "global a",
  "assert a",
  "if a: import b",
  "case a: print(1)",
  "a: int = f'{print(1)}'",
];
const FAULTS = [" ", "  ", "    ", "\t", "\f", "\\\n", "=======\n", "a:\n", "(", "\0"];

test("a skimmed file has the facts of one that is split, and a broken one is never skimmed", async () => {
  const line = fc.record({
    code: fc.constantFrom(...HEADERS, ...SIMPLE),
    leaves: fc.nat(2),
    gap: fc.constantFrom("", "", "\n", "  # import a\n"),
    fault: fc.oneof({ arbitrary: fc.constant(""), weight: 8 }, { arbitrary: fc.constantFrom(...FAULTS), weight: 1 }),
  });
  const outcomes = { skimmed: 0, split: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 8 }), async (lines) => {
      let depth = 0;
      const text = lines
        .map(({ code, leaves, gap, fault }) => {
          const written = `${gap}${fault}${"    ".repeat(depth)}${code}\n`;
          depth = HEADERS.includes(code) ? depth + 1 : Math.max(0, depth - leaves);
          return written;
        })
        .join("");
      outcomes[skim(text) ? "skimmed" : "split"]++;
      expect(await read(Buffer.from(text))).toEqual(await readUnfiltered(Buffer.from(text)));
    }),
    { seed: 5, numRuns: 3000 },
  );
  expect(Math.min(outcomes.skimmed, outcomes.split)).toBeGreaterThan(800);
});

// What lexers get wrong lies between tokens, so these are joined in any order.
const BITS = [
  ..."()[]{}'\"\\#:;!= \t\n\f\0aNé",
  ...["f'", 'F"', "rf'", "tR'", "af'", "b'", "'''", '"""', "f'''", "{{", "}}", "!r", ":=", "\\\n", "\n ", ":\n "],
  ...["f'{a}'", "f'{a:{b}}'", "(a)", "'a'", "if ", "lambda ", "def ", "=[]", "print(a)", "import a", "<<<<<<<"],
];

test("whatever is skimmed can be split, and has the same facts", async () => {
  const texts = fc.sample(
    fc.array(fc.constantFrom(...BITS), { maxLength: 9 }).map((bits) => bits.join("")),
    { seed: 7, numRuns: 60_000 },
  );
  const skimmed = texts.filter(skim);
  for (const text of skimmed) {
    expect(() => splitStatements(text), JSON.stringify(text)).not.toThrow();
    expect(await read(Buffer.from(text)), JSON.stringify(text)).toEqual(await readUnfiltered(Buffer.from(text)));
  }
  expect(skimmed.length).toBeGreaterThan(10_000);
});

test.each([
  ["two spaces", "if a:\n  import b\n"],
  ["tabs", "if a:\n\tif b:\n\t\timport c\n"],
  ["nested fields", "a = f'{b['c']!r:>{print(d)}}'"],
])("a file with %s is skimmed", (_, text) => {
  expect(skim(text)).toHaveLength(1);
});

test("nesting too deep for the skim costs no fact", async () => {
  const brackets = `a = ${"(".repeat(150)}print(1)${")".repeat(150)}\n`;
  const headers = Array.from({ length: 150 }, (_, depth) => `${" ".repeat(depth)}if a:\n`);
  for (const text of [brackets, `${headers.join("")}${" ".repeat(150)}print(1)\n`]) {
    expect(skim(text)).toBeUndefined();
    expect((await read(Buffer.from(text))).constructs).toHaveLength(1);
  }
});

test("a clue is found wherever in a long file it lies", async () => {
  const stretch = `${"a = b\n".repeat(4000)}print(1)\n`;
  expect(skim(`${stretch.repeat(9)}a = "${"b".repeat(60_000)}", print(1)\n`)).toHaveLength(10);
});

test("a pattern is no call", async () => {
  expect((await read(Buffer.from("match a:\n    case print(b):\n        pass\n"))).constructs).toEqual([]);
});

test("an import is for types only under any spelling of the flag", async () => {
  const { imports } = await read(Buffer.from("if ＴYPE_CHECKING:\n    import a\n"));
  expect(imports[0].typeOnly).toBe(true);
});
