import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BAD, noStore, shop, VIEW } from "./support/rules.ts";
import { project, rulesetFile } from "./support/scratch.ts";

const RULESET = ".lehre/ruleset.json";
const SETTINGS = ".claude/settings.json";
const [STATE, CLAIMS] = ["state.json", "claims.jsonl"].map((name) => `.lehre/lines/till/${name}`);
const OPEN = ["scope", "open", "till", "--question", "Why café?", "--method", "qualitative", "--in", "the till"];
const CLAIM = ["scope", "claim", "till", "--statement", "Café.", "--trace", "S1", "--proof", RULESET];
const ansi = (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1");
const refusal = (place) => ({ status: 2, stderr: expect.stringMatching(`${place}:\\d+ the file is not valid UTF-8`) });

describe.each([
  ["Windows-1252", "café’s/*", ansi],
  ["marked UTF-8 with a stray byte", "cafe/*", (text) => Buffer.concat([Buffer.from("\ufeff"), ansi(text)])],
])("a ruleset that was committed in %s", (_name, pattern, encode) => {
  const [same, weaker] = [["src/web/*", pattern], ["src/web/*"]].map(
    (paths) => rulesetFile({ intent: "é", check: { ...noStore, paths } })[RULESET],
  );
  const committed = () => project({}, { ...shop, [RULESET]: encode(same) }).commit();

  test("does not load, and the hook takes a repair that keeps its rules", () => {
    const scratch = committed();
    expect(scratch.run(["gauge"])).toMatchObject(refusal("ruleset.json:\\d+"));
    expect(scratch.write(VIEW, "").reason).toMatch(/not valid UTF-8/);
    expect(scratch.write(RULESET, same).decision).toBe("none");
    expect(scratch.write(RULESET, weaker).reason).toContain(pattern);
  });

  test.each(["--since=main", "--staged"])("is still what %s compares with", (flag) => {
    const scratch = committed();
    const statusWith = (text) => {
      scratch.put({ [RULESET]: text }).git("add", "-A");
      return scratch.run(["gauge", flag]).status;
    };
    const garbled = same.replace(pattern, "caf\ufffd\ufffds/*");
    expect([same, weaker, garbled].map(statusWith)).toEqual([0, 1, 1]);
  });
});

test.each([
  [".lehre/baseline.json", '{"version": 1,\n"findings": [], "_note": "é"}', ["gauge"]],
  [".lehre/model.yaml", "version: 1\n# é", ["probe", "--start", "true"]],
  [".lehre/proposals/a.json", '{\n"id": "é"}', ["proposals"]],
  ["setup.cfg", "[importlinter]\nroot_package = é", ["migrate", "import-linter"]],
  [SETTINGS, '{\n"env": {"A": "é"}}', ["install", "claude"]],
  [".github/workflows/lehre.yml", "uses: a/b@v1 # lehre\nname: é", ["install", "github", "--action", "a/b@v2"]],
])("%s in Windows-1252 is refused, and stays as it is", (path, text, args) => {
  const scratch = project({}, { [path]: ansi(text) }).commit();
  expect(scratch.run(args)).toMatchObject(refusal(`${path}:2`));
  expect(readFileSync(scratch.at(path))).toEqual(ansi(text));
});

test("what lehre only searches may have any bytes", () => {
  const scratch = project(
    { version: 2, check: { kind: "js-import", paths: ["*.js"], forbid: ["left-pad"] } },
    {
      "a.js": ansi('// é\nimport "left-pad"'),
      "skipped.js": 'import "left-pad"',
      ".gitignore": ansi("# é\nskipped.js"),
      "setup.cfg": ansi("[metadata]\nauthor = é"),
    },
  );
  expect(scratch.json(["gauge"]).violations).toMatchObject([{ path: "a.js", line: 2 }]);
  expect(scratch.run(["migrate", "import-linter"]).stderr).toMatch(/there is no import-linter configuration/);
});

test("a hook in settings that do not decode is still protected", () => {
  const scratch = project({});
  scratch.run(["install", "claude"]);
  scratch.put({ [SETTINGS]: ansi(scratch.read(SETTINGS).replace("{", '{"_note": "é",')) }).commit();
  expect(scratch.write(SETTINGS, "{}").reason).toMatch(/removes or changes lehre's hook/);
  expect(scratch.put({ [SETTINGS]: "{}" }).run(["gauge", "--since", "main"]).status).toBe(1);
});

test("a line's records must decode, but a claim that is torn inside a character can be set aside", () => {
  const scratch = project({}).commit();
  for (const args of [OPEN, CLAIM]) scratch.run(args);
  const row = scratch.read(CLAIMS);
  expect(scratch.put({ [CLAIMS]: ansi(row.trim()) }).run(CLAIM)).toMatchObject(refusal("claims.jsonl:1"));
  scratch.put({ [CLAIMS]: Buffer.from(`${row}{"statement":"é`).subarray(0, -1) }).run(["scope", "repair", "till"]);
  expect(scratch.read(CLAIMS)).toBe(row);
  expect(scratch.put({ [STATE]: ansi(scratch.read(STATE)) }).write(VIEW, BAD).reason).toMatch(/not valid UTF-8/);
});
