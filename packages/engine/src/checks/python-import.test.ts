import { expect, test } from "vitest";
import { breaches } from "../../../../test/support/memory.ts";
import { noStore, shop, VIEW } from "../../../../test/support/rules.ts";

const files = { ...shop, "src/store/views.py": "", "src/web/json.py": "" };
const subjectsOf = async (check, tree) => (await breaches(check, tree)).map((found) => found.replace(/^\S+ /, ""));

test.each([
  ["import src.store.rows", "src.store.rows"],
  ["import store.rows", "src.store.rows"],
  ["from ..store.rows import a, b", "src.store.rows"],
  ["from src.store import rows", "src.store.rows"],
  ["from src.store import rows, views", "src.store.rows src.store.views"],
  ["from src.store import connect", "src.store"],
  ["from .. import store", "src.store"],
  ["import store.later", "src.store.later"],
  ['import_module("...store", __name__)', "src.store"],
  ["import src.storefront, src"],
  ["from ..... import store"],
])("%s", async (statement, ...subjects) => {
  expect(await subjectsOf(noStore, { ...files, [VIEW]: statement })).toEqual(subjects);
});

test.each([
  ["src.store.views", "from src.store import views"],
  ["src.store.views", "from src.store.views import a"],
  ["src.store.views", "from src.store import views, rows", "src.store.rows"],
  ["src.store", "from src.store import connect"],
  ["src.store", "from src.store import rows", "src.store.rows"],
  ["src.store.rows.Row", "from store.rows import Row"],
])("allowing %s: %s", async (allowed, statement, ...subjects) => {
  expect(await subjectsOf({ ...noStore, allow: [allowed] }, { ...files, [VIEW]: statement })).toEqual(subjects);
});

test.each([
  ["json", "from .json import dump"],
  ["json", "import json", "json"],
  ["requests", "import requests.adapters"],
  ["os.system", "from os import path, system", "os.system"],
  ["store.*", "import src.store.rows", "src.store.rows"],
])("forbidding %s: %s", async (forbidden, statement, ...subjects) => {
  expect(await subjectsOf({ ...noStore, forbid: [forbidden] }, { ...files, [VIEW]: statement })).toEqual(subjects);
});

const fromA = { kind: "python-import", paths: ["a/*"], forbid: ["b.*"] };
const roots = { "a/pyproject.toml": "", "b/setup.cfg": "" };

test("the importer's nearest root comes first", async () => {
  const tree = { ...roots, "a/app/db.py": "", "b/app/db.py": "", "b/src/billing/tax.py": "" };
  expect(await subjectsOf(fromA, { ...tree, "a/app/x.py": "import app.db\nimport billing.tax" })).toEqual([
    "b.src.billing.tax",
  ]);
});

test("a package without __init__.py may be spread over several roots", async () => {
  const tree = { ...roots, "b/acme/tax.py": "", "a/acme/x.py": "import acme.tax" };
  expect(await subjectsOf(fromA, tree)).toEqual(["b.acme.tax"]);
  expect(await subjectsOf(fromA, { ...tree, "a/acme/__init__.py": "" })).toEqual([]);
});

test("a folder without Python is no package", async () => {
  expect(await subjectsOf(fromA, { ...roots, "b/types/index.ts": "", "a/x.py": "import types" })).toEqual([]);
});
