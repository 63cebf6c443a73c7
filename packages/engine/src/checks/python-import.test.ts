import { expect, test } from "vitest";
import { breaches, sweepOf, verdictOn } from "../../../../test/support/memory.ts";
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

test.each([
  ["import store.rows", "store.rows"],
  ["import src.store.rows", "src.store.rows"],
  ["from ..store import rows", "store.rows"],
  ["from store import connect", "store"],
])("the message for %s has the code's own name", async (statement, name) => {
  const { violations } = await sweepOf({ check: noStore }, { ...files, [VIEW]: statement });
  expect(violations.map(({ detail }) => detail)).toEqual([`\`${name}\` may not be imported here`]);
});

test.each([
  [{ ...noStore, indirect: true }, "`store.later` may not be reached"],
  [{ kind: "layers", layers: [["src/store/*"], ["src/web/*"]] }, "reaches `store.later`"],
  [{ kind: "unit-boundaries" }, "`glue` is in unit rest"],
])("so has that of %j", async (check, words) => {
  const units = [
    { id: "web", paths: ["src/web/*"] },
    { id: "rest", paths: ["src/glue.py"] },
  ];
  const tree = { ...files, [VIEW]: "import glue", "src/glue.py": "import store.later" };
  const { violations } = await sweepOf({ version: 2, check, units }, tree);
  expect(violations.map(({ detail }) => detail)).toEqual([expect.stringContaining(words)]);
  expect(JSON.stringify(violations[0]?.chain)).not.toContain("src.");
});

test("a module of a package `src` is not the standard library's module of its name", async () => {
  const check = { kind: "python-import", paths: ["src/*"], forbid: ["logging"] };
  const tree = { "src/__init__.py": "", "src/logging.py": "", "src/a.py": "from . import logging\nimport logging" };
  expect((await sweepOf({ check }, tree)).violations.map(({ line }) => line)).toEqual([2]);
});

test.each([
  ["pyproject.toml", "[project", "[project]"],
  ["setup.cfg", "stray", "[metadata]"],
  ["setup.py", "from setuptools import setup\nsetup(", "from setuptools import setup\nsetup()"],
])("a broken %s is not clean, blocks no other work, and can be repaired", async (path, broken, sound) => {
  const fields = { check: noStore };
  const tree = { ...files, [VIEW]: "import os", [path]: broken };
  const allows = async (before, writes) => (await verdictOn(fields, before, writes)).allowed;
  expect(await sweepOf(fields, tree)).toMatchObject({ passed: false, unevaluated_files: [{ path }] });
  expect(await allows({ ...tree, [path]: sound }, { [path]: broken })).toBe(false);
  expect(await allows(tree, { [VIEW]: "import os, sys" })).toBe(true);
  expect(await allows(tree, { [path]: sound })).toBe(true);
});
