import { expect, test } from "vitest";
import { loaded, memoryTree } from "../../../../test/support/memory.ts";
import { noPrint } from "../../../../test/support/rules.ts";
import { checkUnit, requireValidated } from "./check.ts";

const units = [
  { id: "core", paths: ["src/core/*"], owns: "prices", must_not_know: ["requests.*", "how it is shown"] },
  { id: "store", paths: ["src/store/*"], depends_on: ["core"] },
  { id: "web", paths: ["src/web/*"], depends_on: ["store"] },
];
const build = (files, validated = [], fields = {}) => ({
  ruleset: loaded({ units, check: noPrint, intent: "A shop.", ...fields }).value,
  tree: memoryTree(files),
  runLinter: async () => [],
  unreadableDirectories: [],
  baseline: [],
  validatedUnits: new Set(validated),
});

test.each([
  [0, {}, /no files/],
  [0, { "src/core/a.py": "print(1)" }, /print/],
  [0, { "src/core/a.py": "(" }, /a.py:1 was not evaluated/],
  [0, { "src/core/a.py": "from requests import get" }, /must not know .requests/],
  [0, { "src/core/a.py": "from .. import web" }, /`web` is in unit web/],
  [0, { "src/core/a.py": "import store.unwritten", "src/store/b.py": "" }, /in unit store/],
  [1, { "src/store/a.py": "" }, /dependency core is not validated/],
])("unit %i with %j stays open", async (index, files, cause) => {
  const state = build(files);
  const { passed, obstacles, findings } = await checkUnit(state.ruleset.units[index], state);
  expect([passed, ...obstacles, ...findings.map(({ detail }) => detail)]).toEqual([
    false,
    expect.stringMatching(cause),
  ]);
});

test("a unit may import its indirect dependencies, and what no unit owns", async () => {
  const state = build({ "src/web/a.py": "import core.a, glue, os", "src/core/a.py": "print(1)", "glue.py": "" }, [
    "core",
    "store",
  ]);
  expect((await checkUnit(state.ruleset.units[2], state)).passed).toBe(true);
});

test("prose becomes questions", async () => {
  const state = build({ "src/core/a.py": "" });
  const { questions } = await checkUnit(state.ruleset.units[0], state);
  expect(questions.map((question) => question.split(": ")[1])).toEqual(["prices", "how it is shown", "A shop."]);
});

test("a forged marker under a required unit is found out", async () => {
  const state = build({ "src/core/a.py": "print(1)", "src/store/a.py": "" }, ["core", "store"]);
  const { passed, checks } = await requireValidated([state.ruleset.units[1]], state);
  expect([passed, ...checks.map((check) => `${check.unit} ${check.passed}`)]).toEqual([
    false,
    "core false",
    "store true",
  ]);
});

test.each([
  ["greenfield", false],
  ["brownfield", true],
])("with no units, %s gives %s", async (mode, passed) => {
  expect((await requireValidated([], build({}, [], { units: [], mode }))).passed).toBe(passed);
});
