import { codeLinesOf } from "./code-lines.ts";
import type { Change } from "./store.ts";
import type { TestFiles } from "./test-files.ts";

const IMPORT = /^(?:import\b|from \S+ import\b|(?:const|let|var) [^=]+= require\()/;
const CASE = /\bdef test|\b(?:it|test)(?:\.each)?\s*\(/;
const ASSERTION = /\b(?:assert|expect|raises|should)(?![\s(]*(?:[Tt]rue|1)[\s);]*$)/;
const SWITCH_OFF =
  /\b(?:skip\w*|importorskip|xfail|xit|xtest|xdescribe|_?exit|exitCode|SystemExit|SkipTest|collect_ignore\w*|pytest_\w+|__test__)\b|\.(?:only|todo|fails)\b|^return(?: None)?;?$|^if \(?(?:[Ff]alse|0)\b/;

/** How a fix weakens the project's tests. It may add to them, and must be free to edit one that breaks the rule. */
export function guttings(changes: readonly Change[], tests: TestFiles, offenders: readonly string[]): string[] {
  return changes.flatMap(({ before, after }) => {
    const path = before?.path ?? after?.path ?? "";
    const isOffender = offenders.includes(path);
    const [was, is] = [before, after].map((version) =>
      version ? tests.settingsIn(version.path, version.content()) : "",
    );
    if (was !== is && !isOffender) return `the fix changes how the tests run, in ${after?.path ?? path}`;
    if (!tests.isTest(path) && (isOffender || !tests.isRun(path))) return [];

    const [old = [], now = []] = [before, after].map((version) => codeLinesOf(version?.content() ?? ""));
    const count = (lines: readonly string[], pattern: RegExp): number =>
      lines.filter((line) => pattern.test(line)).length;
    // A new test is free to skip itself, but a new conftest.py speaks for the old ones too.
    if ((before || path.endsWith("conftest.py")) && count(now, SWITCH_OFF) > count(old, SWITCH_OFF))
      return `the fix switches tests off in ${path}`;
    if (!before) return [];
    if (!isOffender && after?.path !== path) return `the fix ${after ? "moves" : "deletes"} the tests in ${path}`;
    const isWeaker = isOffender
      ? [CASE, ASSERTION].some(
          (pattern) => count(after && tests.isTest(after.path) ? now : [], pattern) < count(old, pattern),
        )
      : !isWithin(
          old.filter((line) => !IMPORT.test(line)),
          now,
        ) || redefinitions(now) > redefinitions(old);
    return isWeaker ? `the fix removes or rewrites tests in ${path}` : [];
  });
}

/** Whether all the lines are among the others, in their order. */
function isWithin(lines: readonly string[], others: readonly string[]): boolean {
  return others.reduce((found, line) => (line === lines[found] ? found + 1 : found), 0) === lines.length;
}

/** In Python a second test of one name replaces the first. */
function redefinitions(lines: readonly string[]): number {
  const names = lines.flatMap((line) => /\bdef (test\w*)/.exec(line)?.[1] ?? []);
  return names.length - new Set(names).size;
}
