import fc from "fast-check";
import { expect, test } from "vitest";
import { compilePattern } from "./fnmatch.ts";
import { moduleMatcher, pathMatcher } from "./patterns.ts";

test.each([
  ["src/*", "src/a/b.py", true],
  ["*", ".env", true],
  ["a*a", "a", false],
  ["*.PY", "a.py", false],
  ["{a,b}", "a", false],
  ["{a,b}", "{a,b}", true],
  ["a\\*", "a\\b", true],
  ["a\\\\\\\\", "a\\\\\\\\", true],
  ["**/.env", ".env", false],
  ["?", "😀", true],
  ["a?b", "a\nb", true],
  ["[!a-c]", "d", true],
  ["[^a]", "b", false],
  ["[]]", "]", true],
  ["[!]", "[!]", true],
  ["[a-]", "-", true],
  ["[z-a]", "z", false],
  ["[a-c-e]", "d", false],
  ["[a", "[a", true],
  ["*a*a*a*a*a*a*a*a*a*a*a*a*b", "a".repeat(2000), false],
])("%j on %j is %s", (pattern, text, expected) => {
  expect(compilePattern(pattern)(text)).toBe(expected);
});

/** The definition, with no thought for speed. */
function reference(pattern, text) {
  if (pattern === "") return text.length === 0;
  const [token, negated, members] = tokenOf(pattern);
  const rest = pattern.slice(token.length);
  if (token === "*") return reference(rest, text) || (text.length > 0 && reference(pattern, text.slice(1)));
  if (text.length === 0) return false;
  const code = (character) => character.codePointAt(0);
  const inRange = ([, low, high = low]) => code(low) <= code(text[0]) && code(text[0]) <= code(high);
  const fits = members
    ? [...members.matchAll(/(.)(?:-(.))?/gsu)].some(inRange) !== negated
    : token === "?" || token === text[0];
  return fits && reference(rest, text.slice(1));
}

function tokenOf(pattern) {
  const negated = pattern.startsWith("[!");
  const [token, members] = (negated ? /^\[!(.[^\]]*)\]/su : /^\[(.[^\]]*)\]/su).exec(pattern) ?? /^./su.exec(pattern);
  return [token, negated, members];
}

test("the matcher agrees with a plain reference", () => {
  const from = (alphabet, maxLength) => fc.string({ unit: fc.constantFrom(...alphabet), maxLength });
  let matches = 0;
  fc.assert(
    fc.property(from([..."ab/***??[[]]!-\\😀", "[a-c]", "[!b]"], 7), from("aabb/-]!😀", 4), (pattern, text) => {
      const expected = reference(pattern, [...text]);
      matches += Number(expected);
      return compilePattern(pattern)(text) === expected;
    }),
    { seed: 1, numRuns: 30_000 },
  );
  expect(matches).toBeGreaterThan(1000);
});

test("a path pattern is tried on the whole path and on the basename", () => {
  const matches = pathMatcher(["utils.py", "vendor/*", "test_*"]);
  expect(["a/utils.py", "vendor/a/b", "a/test_b.py"].every(matches)).toBe(true);
  expect(["a/vendor/b", "a/my_utils.py"].some(matches)).toBe(false);
});

test("a module pattern covers its own package, and no longer name", () => {
  const names = ["a.b", "a.b.c", "a.bc", "a", "x", "x.y"];
  expect(names.filter(moduleMatcher(["a.b.*", "x"]))).toEqual(["a.b", "a.b.c", "x"]);
});
