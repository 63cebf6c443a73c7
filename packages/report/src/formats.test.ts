import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { sweepOf } from "../../../test/support/memory.ts";
import { noPrint, rule } from "../../../test/support/rules.ts";
import { annotationsText, markdownText, sarifText } from "./index.ts";

const HOSTILE = "100%\n::add-mask::x <img src=x> [a](http://b.example) *c* _d_ `e` {0} ##[group]\x1b[2J";
const rules = [
  rule(noPrint, { id: "advice", severity: "advisory", rationale: HOSTILE }),
  rule({ ...noPrint, forbid: ["assert-statement"] }, { rationale: "x".repeat(5000) }),
  rule({ kind: "layers", layers: [["top.py"], ["low.py"]] }, { id: "layers" }),
  rule({ kind: "forbid-path", paths: ["*.key"] }, { id: "no-keys" }),
  rule({ kind: "linter", paths: ["*.key"], command: ["lint"] }, { id: "lint" }),
  rule({ kind: "judgement", paths: ["*"], asks: HOSTILE }, { id: "asks", severity: "advisory" }),
];
const files = { "a, `b`:é.py": "print(1)\nassert (\n  1)", "open.py": "(", "a.key": "" };
const reportOn = (tree) =>
  sweepOf({ version: 2, rules }, tree, {
    pathPrefix: "app/",
    runLinter: async () => [{ failure: "it is not installed" }],
  });
const runOf = async (tree) => JSON.parse(sarifText(await reportOn(tree))).runs[0];

test("SARIF is valid, has what GitHub requires, and shows what was not evaluated", async () => {
  const log = JSON.parse(sarifText(await reportOn({ ...files, "low.py": "import top", "top.py": "" })));
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const isValid = ajv.compile(schema);
  expect([isValid(log), isValid.errors, isValid({ ...log, runs: [{}] })]).toEqual([true, null, false]);

  const [{ tool, results }] = log.runs;
  const shown = results.map(
    ({ ruleId, level, locations: [{ physicalLocation: at }] }) =>
      `${level} ${ruleId} ${at.artifactLocation.uri} ${Object.values(at.region)}`,
  );
  expect(shown).toMatchInlineSnapshot(`
    [
      "error the-rule app/a%2C%20%60b%60%3A%C3%A9.py 2,1,3,5",
      "error no-keys app/a.key 1,1,1,2",
      "error layers app/low.py 1,1,1,11",
      "error lehre/not-evaluated app/open.py 1,1,1,2",
      "error lehre/not-evaluated app/.lehre/ruleset.json 1,1,1,2",
      "warning advice app/a%2C%20%60b%60%3A%C3%A9.py 1,1,1,9",
    ]
  `);
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(Math.max(...tool.driver.rules.map(({ fullDescription }) => fullDescription.text.length))).toBe(1024);
  expect(results.at(-1).message.text).toContain("\\[a\\](http://b.example) *c* _d_ `e` {{0}}");
});

test("fingerprints differ between findings, and survive moves and new neighbours", async () => {
  const prints = async (text) =>
    (await runOf({ "a.py": text })).results.map((result) => result.partialFingerprints.primaryLocationLineHash);
  const before = await prints("print(1)\nprint(1)");
  expect(new Set(before).size).toBe(2);
  expect((await prints("print(0)\nif x:\n  print(1)\nprint(1)")).slice(1)).toEqual(before);
});

test("annotations are escaped, blocking ones first", async () => {
  const lines = annotationsText(await reportOn(files)).split("\n");
  expect(lines.map((line) => line.slice(0, 230))).toMatchInlineSnapshot(`
    [
      "::error file=app/a%2C \`b\`%3Aé.py,line=2,endLine=3,title=the-rule::\`assert\` may not be used here%0Awhy: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
      "::error file=app/a.key,line=1,endLine=1,col=1,endColumn=2,title=no-keys::no file may be at this path%0Awhy: Layers that touch cannot be changed apart.%0Anext: Put the content under a name and in a folder that the rule does not mat",
      "::error file=app/open.py,line=1,endLine=1,col=1,endColumn=2,title=lehre/not-evaluated::not evaluated for advice, the-rule: this \`(\` is never closed%0Awhy: Unchecked is never clean.%0Anext: Remove the cause, and sweep again.",
      "::error file=app/.lehre/ruleset.json,line=1,endLine=1,col=1,endColumn=2,title=lehre/not-evaluated::rule lint was not evaluated: it is not installed%0Awhy: Unchecked is never clean.%0Anext: Remove the cause, and sweep again.",
      "::warning file=app/a%2C \`b\`%3Aé.py,line=1,endLine=1,col=1,endColumn=9,title=advice::\`print\` may not be called here%0Awhy: 100%25%0A:\\:add-mask::x <img src=x> [a](http://b.example) *c* _d_ \`e\` {0} ##\\[group]\\x1b[2J%0Anext: Log the ",
      "Failed: 2 blocking findings, 1 advisory finding, 1 file not evaluated, 1 rule not evaluated (3 files, 6 rules).",
    ]
  `);
});

test("past GitHub's limits, blocking findings keep their place and the rest is counted", async () => {
  const report = await reportOn({ "a.py": "print(1)\n".repeat(25_000), "z.py": "assert 1\n".repeat(11) });
  const annotations = annotationsText(report).split("\n");
  expect(
    ["::error", "::warning", "- app/"].map((lead) => annotations.filter((line) => line.startsWith(lead)).length),
  ).toEqual([10, 10, 24_991]);
  expect(annotations[0].split("::")[2].replaceAll("%0A", "\n")).toHaveLength(4096);
  const { results, invocations } = JSON.parse(sarifText(report)).runs[0];
  expect([results.length, results[10].level, invocations[0].toolExecutionNotifications[0].message.text]).toEqual([
    25_000,
    "error",
    "11 more results are left out.",
  ]);
  const markdown = markdownText(report);
  expect(Buffer.byteLength(markdown)).toBeLessThan(1024 * 1024);
  expect(markdown).toMatch(/z.py:11[\s\S]*more lines did not fit[\s\S]*For a reader/);
});

test("in Markdown, other people's text stays text", async () => {
  const html = micromark(markdownText(await reportOn(files)), {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  expect([...new Set(html.match(/(?<=<)\w+/g))].sort()).toEqual(["code", "h2", "h3", "h4", "li", "p", "strong", "ul"]);
  expect(html).toContain("&lt;img src=x&gt; [a](http://b.example) *c* _d_ `e` {0}");
  expect(html).toContain("<code>app/a, `b`:é.py:2</code>");
});
