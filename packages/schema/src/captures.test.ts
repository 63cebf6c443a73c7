import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleset } from "../../../test/support/rules.ts";
import { compileBinder, compileCaptures, withLiteralBraces } from "./captures.ts";
import { compilePattern } from "./fnmatch.ts";
import { loadRuleset } from "./load.ts";

const textOf = (maxLength, ...parts) => fc.array(fc.constantFrom(...parts), { maxLength }).map((all) => all.join(""));
const AS_REGEX = {
  "*": ".*?",
  "?": ".",
  "[!a]": "[^a]",
  "[{]": "\\{",
  "{_}": "[^/]*",
  "{x}": "(?<x>[^/]*)",
  "{y}": "(?<y>[^/]*)",
};

test("captures bind as those of a backtracking regular expression do", () => {
  const parts = fc
    .array(fc.constantFrom("a", "b", "/", "😀", ...Object.keys(AS_REGEX)), { maxLength: 6 })
    .map((all) => all.filter((part, at) => !/[xy]/.test(part) || all.indexOf(part) === at));
  let bound = 0;
  fc.assert(
    fc.property(parts, textOf(7, "a", "a", "b", "/", "{", "😀"), (all, text) => {
      const match = new RegExp(`^${all.map((part) => AS_REGEX[part] ?? part).join("")}$`, "su").exec(text);
      const bindings = compileBinder(all.join(""))(text);
      expect(bindings && Object.fromEntries(bindings)).toEqual(match ? { ...match.groups } : undefined);
      expect(compileCaptures(all.join(""), "/")(text)).toBe(match !== null);
      if (bindings?.size) bound++;
    }),
    { seed: 18, numRuns: 20_000 },
  );
  expect(bound).toBeGreaterThan(500);
});

test("with literal braces, a pattern matches what it did before there were captures", () => {
  const parts = ["{", "}", "{x}", "x", "[", "]", "!", "*"];
  fc.assert(
    fc.property(textOf(6, ...parts), textOf(3, ...parts), (pattern, text) => {
      for (const each of [text, pattern])
        expect(compileCaptures(withLiteralBraces(pattern), "/")(each)).toBe(compilePattern(pattern)(each));
    }),
    { seed: 18, numRuns: 20_000 },
  );
});

test("a pattern that would make a backtracking matcher hang is decided", () => {
  expect(compileBinder(`${"*a{_}".repeat(10)}*b{x}`)("a".repeat(4000))).toBeUndefined();
});

const ban = { kind: "js-import", paths: ["f/{name}/*"], forbid: ["pg"] };
const own = { id: "own", severity: "blocking", rationale: "So.", check: ban };

test.each([
  [{ check: { ...ban, allow: ["f/{nam}/*"] } }, /check.allow\[0\] nothing binds \{nam\}.*did you mean \{name\}/],
  [{ check: { ...ban, paths: ["f/{name}/*", "kit/*"], allow: ["f/{name}/*"] } }, /no text for the files of "kit\/\*"/],
  [{ check: { ...ban, paths: ["*.{js,ts}"] } }, /paths\[0\] \{js,ts\} is no choice here.*"\*.js", "\*.ts"/],
  [{ check: { ...ban, paths: ["f/{my-name}/*"] } }, /did you mean \{my_name\}\? A literal brace is \[\{\]/],
  [{ check: { ...ban, paths: ["f/{name/*"] } }, /\{ is no capture/],
  [{ check: { ...ban, paths: ["{a}-{a}.ts"] } }, /\{a\} comes twice/],
  [{ check: { ...ban, forbid: ["<std>"] } }, /did you mean "<stdlib>"/],
  [{ check: { ...ban, deferred: "ignored" } }, /did you mean "ignore"/],
  [
    { check: { kind: "layers", layers: [["{app}/a/*"], ["b/*"]] } },
    /layers\[0\]\[0\] nothing binds \{app\}.*write \{_\}/,
  ],
  [{ exclude: ["{name}/*"] }, /exclude\[0\] nothing binds/],
  [{ check: { kind: "independence", each: "f/*" } }, /each needs a capture.*"f\/\{name\}\/\*"/],
  [{ check: { kind: "independence" } }, /groups is missing; give it, or "each"/],
  [{ check: { kind: "independence", each: "{a}/*", groups: [["a"], ["b"]] } }, /only one of them/],
  [{ check: { kind: "entrypoints" } }, /did you mean "entry-points"/],
  [{ check: { kind: "require-file", paths: ["a"], require: ["b"] } }, /did you mean "requires"/],
  [{ version: 2, check: { kind: "frozen", paths: ["a"] } }, /"frozen" needs "version": 3/],
  [{ version: 2, check: { ...ban, stopAt: ["use server"] } }, /stopAt needs "version": 3/],
  [{ version: 2, rules: [own] }, /sourceMode is missing; with "version": 3/],
  [{ rules: [{ ...own, authority: { source: "A book" } }] }, /sourceMode is missing; give both/],
  [{ rules: [own] }, /^$/],
  [{ version: 2, check: { ...ban, paths: ["*.{js,ts}", "{{x}}/*"] } }, /^$/],
])("%j", (fields, expected) => {
  const { problems = [] } = loadRuleset(JSON.stringify(ruleset({ version: 3, ...fields })));
  expect(problems.map(({ field, message }) => `${field} ${message}`).join("\n")).toMatch(expected);
});
