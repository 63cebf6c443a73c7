import { expect, test } from "vitest";
import { project, rulesetFile, Scratch } from "./support/scratch.ts";

const layers = { kind: "layers", layers: [["backend/app/api/*"], ["backend/app/db/*"]] };
const backend = {
  "backend/app/__init__.py": "",
  "backend/app/api/view.py": "import json.decoder\n",
  "backend/app/api/json.py": "import json\n",
  "backend/app/db/rows.py": "from app.api import view\n",
};
const warningsOf = (scratch) => scratch.json(["validate"]).warnings.map(({ message }) => message);

test("a source root without a manifest is named by validate and by a sweep, until it is among the roots", () => {
  const scratch = project({ version: 2, check: layers }, backend);
  const spots = [expect.stringMatching(/^backend\/app\/db\/rows.py:1 imports app.api, .* add "backend" to roots$/)];
  expect([warningsOf(scratch), scratch.json(["gauge"]).blind_spots]).toEqual([spots, spots]);
  scratch.put(rulesetFile({ version: 2, check: layers, roots: ["backend"] }));
  expect(warningsOf(scratch)).toEqual([]);
  expect(scratch.json(["gauge"])).toMatchObject({ passed: false, blind_spots: [] });
});

test("init writes such a root", () => {
  const scratch = new Scratch(backend);
  scratch.run(["init"]);
  expect(JSON.parse(scratch.read(".lehre/ruleset.json")).roots).toEqual(["backend"]);
});

test("a framework that imports without a statement is named once, and only where a rule reads imports", () => {
  const files = { "package.json": '{"devDependencies": {"nuxt": "4"}}', "app/a.ts": "", "app/b/c.ts": "" };
  const spotsUnder = (check) => project({ version: 2, check }, files).json(["gauge"]).blind_spots;
  expect(spotsUnder({ kind: "no-cycles", paths: ["app/*"] })).toEqual([expect.stringMatching(/^nuxt imports comp/)]);
  expect(spotsUnder({ kind: "forbid-path", paths: ["app/*.js"] })).toEqual([]);
});

test("a new project guards its seams from the start, and validate says when one does not", () => {
  const scratch = new Scratch();
  scratch.run(["init"]);
  expect(scratch.run(["validate", "--strict"]).status).toBe(0);
  const units = [{ id: "domain", paths: ["domain/*"], must_not_know: ["sqlite3"] }];
  scratch.put(rulesetFile({ ...JSON.parse(scratch.read(".lehre/ruleset.json")), units }));
  expect(scratch.write("domain/a.py", "import sqlite3\n").decision).toBe("deny");
  expect(scratch.run(["validate"]).stdout).not.toContain("checked only by");
  expect(scratch.put(rulesetFile({ units })).run(["validate"]).stdout).toContain("checked only by `close`");
});

test("a bare name is warned of as soon as its package has modules", () => {
  const check = { kind: "python-import", paths: ["*.py"], forbid: ["store"] };
  expect(warningsOf(project({ check }, { "store/rows.py": "" }))).toEqual([
    '"store" does not match store.rows, which is in that package; "store.*" would',
  ]);
});
