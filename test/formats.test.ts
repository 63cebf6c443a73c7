// `test/samples/FOLDER` is a `.lehre` folder as a release wrote it. Never edit one: add another for a new format.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jarApp, START } from "./support/apps.ts";
import { REPOSITORY, Scratch } from "./support/scratch.ts";

function opened(sample) {
  const scratch = new Scratch({ "core/a.py": "print(1)\n", "web/b.py": "import core.a\n", "app.cjs": jarApp() });
  cpSync(join(REPOSITORY, "test/samples", sample), scratch.at(".lehre"), { recursive: true });
  return scratch;
}

test("a version 1 ruleset and an empty marker, as for the Python plugin, still open", () => {
  const scratch = opened("plugin");
  expect(scratch.json(["status"]).units.map(({ state }) => state)).toEqual(["validated", "ready"]);
  expect(scratch.json(["gauge"]).violations.map(({ rule_id }) => rule_id)).toEqual(["no-print"]);
});

test("a version 2 ruleset, a marker and a baseline still open", () => {
  const scratch = opened("0.1");
  expect(scratch.json(["gauge"])).toMatchObject({ passed: true, baseline: { known: 1, fixed: 0 }, rules_applied: 2 });
  expect([scratch.json(["status"]).units[0].state, scratch.json(["test"]).examples[0].failure]).toEqual([
    "validated",
    null,
  ]);
});

test("a baseline still knows Python imports that have since come to resolve elsewhere", () => {
  const scratch = new Scratch({
    "pyproject.toml": '[project]\ndependencies = ["alembic"]\n[tool.setuptools.packages.find]\nwhere = ["lib"]\n',
    "lib/shop/__init__.py": "",
    "lib/shop/web/page.py": "",
    "lib/shop/rows.py": "from shop.web import page\nimport shop.web.page\n",
    "src/store/rows.py": "",
    "src/store/__init__.py": "",
    "src/glue.py": "import shop.web.page\n",
    "src/api/view.py": "from store import rows, connect\nfrom ..store.rows import Row\nimport glue\n",
    "jobs/routes.py": "",
    "jobs/run.py": "from routes import router\n",
    "back/setup.cfg": "",
    "back/alembic/env.py": "",
    "back/boot.py": "from alembic.config import Config\n",
    "core/setup.cfg": "",
    "more/setup.cfg": "",
    "core/flow/__init__.py": "__path__ = extend_path(__path__, __name__)\n",
    "more/flow/mail.py": "",
    "core/flow/engine.py": "from flow.mail import send\nfrom .mail import send\n",
  });
  cpSync(join(REPOSITORY, "test/samples/0.1-python"), scratch.at(".lehre"), { recursive: true });
  const written = scratch.read(".lehre/baseline.json");
  expect(scratch.json(["gauge"])).toMatchObject({ passed: true, baseline: { fixed: 0 } });
  scratch.put({ ".lehre/baseline.json": null }).run(["baseline"]);
  expect(scratch.read(".lehre/baseline.json")).toBe(written);
});

test("a reviewed proposal still opens", () => {
  expect(opened("0.1").json(["approve", "--auto"]).approved).toEqual(["no-keys"]);
});

test("an open and a closed line still open", () => {
  const scratch = opened("0.1");
  const { passed, lines } = scratch.json(["scope", "check"]);
  expect([passed, lines.map(({ state, items }) => `${state} ${items[0].claims.length}`)]).toEqual([
    true,
    ["closed 1", "open 0"],
  ]);
  expect(scratch.write("other.txt", "").reason).toContain("Why is the page slow?");
});

test("a model and a counterexample still open", () => {
  expect(opened("0.1").json(["probe", ...START, "--replay", "cx_001"]).counterexamples[0].reproduced).toBe("10/10");
});
