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

test("components that a rule takes in and lehre cannot read are named, until they are exempt", () => {
  const check = { kind: "js-import", paths: ["web/*"], forbid: ["pg"] };
  const scratch = project({ version: 2, check }, { "web/a.ts": "", "web/b.vue": "", "web/c.svelte": "", "d.vue": "" });
  expect(scratch.run(["gauge"]).stdout).toContain("[the-rule] does not see the imports of web/b.vue and 1 more");
  expect(warningsOf(scratch)).toHaveLength(1);
  scratch.put(rulesetFile({ version: 2, check: { ...check, except: ["*.vue", "*.svelte"] } }));
  expect([warningsOf(scratch), scratch.json(["gauge"]).blind_spots]).toEqual([[], []]);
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
