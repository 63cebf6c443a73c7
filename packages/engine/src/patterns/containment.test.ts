import { dottedMatcher, fileMatcher, specifierMatcher } from "@lehre/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mayAddFiles } from "../checks/edits.ts";
import { areDisjoint, coversFiles, coversModules, coversNames, coversSpecifiers } from "./containment.ts";

/** Every text of up to six letters. */
function textsOf(letters) {
  const texts = [""];
  for (const text of texts) if (text.length < 6) texts.push(...letters.map((letter) => text + letter));
  return texts.slice(1);
}
const patternOf = (...parts) =>
  fc
    .array(fc.constantFrom("a", "b", "*", "*", "?", "[!a]", "{_}", ...parts), { minLength: 1, maxLength: 4 })
    .map((all) => all.join(""));
const PATHS = textsOf(["a", "b", "/"]).filter((path) => !/^\/|\/\/|\/$/.test(path));
const asModules = (texts) =>
  texts.flatMap((text) => [
    { names: [text], paths: [] },
    { names: [text], paths: ["x"] },
    { names: [], paths: [text] },
  ]);

test.each([
  ["files", coversFiles, patternOf("/", "/"), (pattern) => fileMatcher([pattern]), PATHS],
  [
    "specifiers",
    coversSpecifiers,
    patternOf("/", ".a"),
    (pattern) => specifierMatcher([pattern], { version: 3 }),
    asModules(textsOf(["a", "/", "."])),
  ],
  [
    "modules",
    coversModules,
    patternOf(".", ".*"),
    (pattern) => dottedMatcher([pattern], { version: 3 }),
    asModules(textsOf(["a", "b", "."])),
  ],
])("a pattern for %s that is proved wider matches all that the other does", (_name, covers, pattern, compile, all) => {
  let proved = 0;
  fc.assert(
    fc.property(pattern, pattern, (wide, narrow) => {
      if (wide === narrow || !covers(wide, narrow)) return;
      const [isWide, isNarrow] = [compile(wide), compile(narrow)];
      expect(all.find((each) => isNarrow(each) && !isWide(each))).toBeUndefined();
      proved++;
    }),
    { seed: 20, numRuns: 5000 },
  );
  expect(proved).toBeGreaterThan(100);
});

test("patterns that are proved disjoint share no file, and lists that may grow keep theirs", () => {
  const lists = fc.array(
    fc.array(fc.oneof(patternOf("/"), fc.constantFrom("a/*", "b/*", "a/a/*", "a/b/*", "*b")), {
      minLength: 1,
      maxLength: 2,
    }),
    { minLength: 2, maxLength: 3 },
  );
  let proved = 0;
  fc.assert(
    fc.property(lists, patternOf("/", "a/", "b/"), fc.nat(3), fc.boolean(), (old, pattern, at, isOwnList) => {
      const [first] = old[0];
      if (areDisjoint(first, pattern))
        expect(PATHS.filter(fileMatcher([first])).find(fileMatcher([pattern]))).toBeUndefined();
      const next = isOwnList
        ? old.toSpliced(at, 0, [pattern])
        : old.map((list, index) => (index === at ? [...list, pattern] : list));
      if (mayAddFiles(old, next, "layers").length > 0) return;
      const [was, is] = [old, next].map((all) => all.map((list) => fileMatcher(list)));
      const places = new Set(
        PATHS.map((path) => [was, is].map((all) => all.findIndex((matches) => matches(path))).join(" ")),
      );
      const moves = [...places]
        .map((each) => each.split(" ").map(Number))
        .filter(([from]) => from >= 0)
        .sort();
      expect(
        moves.every(
          ([from, to], index) => to >= 0 && (index === 0 || (from > moves[index - 1][0] && to > moves[index - 1][1])),
        ),
      ).toBe(true);
      proved++;
    }),
    { seed: 20, numRuns: 1000 },
  );
  expect(proved).toBeGreaterThan(100);
});

test.each([
  [coversFiles, "app/*", "app/db/*", true],
  [coversFiles, "*.py", "app/*.py", true],
  [coversFiles, "app/*", "utils.py", false],
  [coversFiles, "f/{_}/*", "f/{name}/a.ts", true],
  [coversFiles, "f/{name}/*", "f/{_}/a.ts", false],
  [coversModules, "requests.*", "requests", true],
  [coversModules, "*s*", "<stdlib>", false],
  [coversSpecifiers, "@aws/*", "@aws/s3", true],
  [coversNames, "os", "os.environ", true],
  [coversNames, "axios#*", "axios#get", true],
  [coversNames, "*", "*.save", false],
])("%# %s %s", (covers, wide, narrow, expected) => expect(covers(wide, narrow)).toBe(expected));
