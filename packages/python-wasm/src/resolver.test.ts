import { moduleReached } from "@lehre/schema";
import { describe, expect, test } from "vitest";
import { python } from "./index.ts";

type Tree = Record<string, string>;

const empty = (paths: string): Tree => Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
const filesOf = (tree: Tree) => ({
  files: async () => Object.keys(tree).sort(),
  lines: async (path: string) => tree[path]?.split("\n") ?? [],
});

async function resolved(tree: Tree, importer: string, source: string) {
  const resolver = await python.resolver(filesOf({ ...tree, [importer]: source }), { roots: [], aliases: [] });
  const facts = await python.read({ path: importer, content: Buffer.from(source) }, new Set(["imports"]));
  const imports = await resolver.resolve(importer, facts.status === "read" ? facts.imports : []);
  return { imports, faults: [...resolver.faultsFor(importer).keys()] };
}

/** The file that a statement reaches, or would once it is written, or else what kind of library. */
async function reached(tree: Tree, importer: string, source: string): Promise<string> {
  const { imports, faults } = await resolved(tree, importer, source);
  const modules = imports.flatMap(({ targets }) => targets.map(moduleReached));
  return [...modules.map(({ paths, standard }) => paths[0] ?? (standard ? "standard" : "library")), ...faults].join();
}

const SETUP = "from setuptools import setup\n";

describe("a root is declared", () => {
  test.each([
    ["pyproject.toml", '[tool.setuptools.packages.find]\nwhere = ["lib"]'],
    ["pyproject.toml", '[tool.setuptools]\npackage-dir = { "" = "./lib/" }'],
    ["pyproject.toml", '[tool.setuptools.package-dir]\nshop = "lib/shop"'],
    ["pyproject.toml", '[tool.hatch.build.targets.wheel]\npackages = ["lib/shop"]'],
    ["pyproject.toml", '[tool.hatch.build]\nsources = ["lib"]'],
    ["pyproject.toml", '[tool.hatch.build.targets.wheel.sources]\nlib = ""'],
    ["hatch.toml", '[build]\ndev-mode-dirs = ["lib"]'],
    ["pyproject.toml", '[tool.poetry]\npackages = [{ include = "shop", from = "lib" }]'],
    ["pyproject.toml", '[tool.pdm.build]\npackage-dir = "lib"'],
    ["pyproject.toml", '[tool.uv.build-backend]\nmodule-root = "lib"'],
    ["pyproject.toml", '[tool.maturin]\npython-source = "lib"'],
    ["pyproject.toml", '[tool.pytest.ini_options]\npythonpath = ". lib"'],
    ["pytest.toml", '[pytest]\npythonpath = ["lib"]'],
    ["pytest.ini", "[pytest]\npythonpath = . lib"],
    ["setup.cfg", "[options]\npackage_dir =\n  = lib"],
    ["setup.cfg", "[options.packages.find]\nwhere = lib"],
    ["setup.py", `${SETUP}setup(package_dir={"": "lib"})`],
    ["setup.py", `${SETUP}HOME = 'lib'\nsetup(**{"package_dir": {'': HOME}})`],
    ["setup.py", `${SETUP}setup(packages=find_packages(where="lib"))`],
  ])("in %s by %j", async (path, text) => {
    expect(await reached({ [path]: text, "lib/shop/db.py": "" }, "a/b.py", "import shop.db")).toBe("lib/shop/db.py");
  });

  test.each([
    ['[tool.setuptools.package-dir]\nshop = "lib"', "shop.db"],
    ['[tool.setuptools.package-dir]\n"acme.shop" = "lib"', "acme.shop.db"],
    ['[tool.hatch.build.sources]\nlib = "acme/shop"', "acme.shop.db"],
    ['[tool.poetry]\npackages = [{ include = "lib", to = "acme" }]', "acme.lib.db"],
  ])("under another name by %j", async (text, name) => {
    const tree = { "pyproject.toml": text, ...empty("lib/__init__.py lib/db.py") };
    expect(await reached(tree, "a.py", `import ${name}`)).toBe("lib/db.py");
    const { imports } = await resolved(tree, "lib/api.py", "from . import db");
    expect(imports[0]?.targets[0]?.member).toMatchObject({ id: "lib.db", label: name });
  });
});

test.each([
  ["pyproject.toml", "[project]\ndependencies = [\"Task.Queue[redis]>=1; os_name == 'posix'\"]", true],
  ["pyproject.toml", '[project.optional-dependencies]\nall = ["task-queue"]', true],
  ["pyproject.toml", '[dependency-groups]\ndev = [{ include-group = "a" }, "task_queue"]', true],
  ["pyproject.toml", '[tool.poetry.group.dev.dependencies]\ntask-queue = "*"', true],
  ["pyproject.toml", '[tool.pdm.dev-dependencies]\ndev = ["task-queue"]', true],
  ["Pipfile", '[dev-packages]\ntask-queue = "*"', true],
  ["requirements-dev.txt", "-r base.txt\ntask-queue==1 \\\n  --hash=sha256:0", true],
  ["requirements/base.in", "git+https://example.org/q.git#egg=task-queue", true],
  ["environment.yml", "dependencies:\n- python=3\n\n- conda-forge::task-queue 1.*", true],
  ["environment-dev.yaml", "dependencies:\n  - pip:\n    - task-queue>1\nname: a", true],
  ["environment.yml", "dependencies:\n  - six\nchannels:\n  - task-queue", false],
  ["setup.cfg", "[options.extras_require]\nall =\n  six\n  task-queue", true],
  ["setup.py", `${SETUP}BASE = ["six"]\nBASE += ["task-queue"]\nsetup(install_requires=["a"] + BASE)`, true],
  ["setup.py", `${SETUP}setup(extras_require={"all": ("task-queue",)})`, true],
  ["setup.py", `${SETUP}setup(extras_require={"task-queue": []}, install_requires=read("task-queue"))`, false],
  ["requirements.txt", "# task-queue\n-e ./task-queue", false],
  ["pyproject.toml", '[project]\nname = "task-queue"\n[dependency-groups]\na = ["task-queue[all]"]', false],
  ["pyproject.toml", '[tool.poetry.dependencies]\ntask-queue = { path = "." }', false],
  ["other/pyproject.toml", '[project]\ndependencies = ["task-queue"]', false],
])("%s with %j declares a library: %s", async (path, text, isLibrary) => {
  const found = await reached({ [path]: text, "task_queue/jobs.py": "" }, "app/a.py", "import task_queue.jobs");
  expect(found).toBe(isLibrary ? "library" : "task_queue/jobs.py");
});

test.each([
  ["requirements.txt", "-r deps/all.txt"],
  ["requirements/dev.in", "--requirement=..\\deps\\all.txt  # all"],
  ["pyproject.toml", '[tool.setuptools.dynamic]\ndependencies = { file = ["deps/all.txt"] }'],
])("%s takes in other files: %j", async (path, text) => {
  const included = { "deps/all.txt": "-r base.pip\n-r gone.txt", "deps/base.pip": "-r all.txt\ntask-queue" };
  const tree = { [path]: text, ...included, "task_queue/jobs.py": "" };
  expect(await reached(tree, "app/a.py", "import task_queue.jobs")).toBe("library");
  expect(Object.keys(included).map(python.isConfig)).toEqual([true, true]);
});

const EXTEND = "__path__ = __import__('pkgutil').extend_path(__path__, __name__)";
const twoRoots = (init: string): Tree => ({
  ...empty("a/setup.cfg b/setup.cfg b/flow/mail.py"),
  "a/flow/__init__.py": init,
  "b/flow/__init__.py": init,
});
const wired = { ...empty("shop/__init__.py shop/web/tools.py"), "shop/web/setup.py": "def wire(): pass" };
const acme = { "requirements.txt": "acme-auth", "acme/billing/tax.py": "" };
const srcPackage = { ...empty("src/__init__.py src/logging.py src/redis.py src/db.py"), "requirements.txt": "redis" };

test.each<[Tree, string, string, string]>([
  [wired, "shop/a.py", "import tools", "library"],
  [empty("email/utils.py"), "a.py", "from email.utils import parseaddr", "standard"],
  [empty("email/__init__.py email/utils.py"), "a.py", "import email.utils", "email/utils.py"],
  [empty("time.py"), "a.py", "import time", "standard"],
  [empty("b/setup.cfg b/json.py"), "a.py", "import json", "standard"],
  [empty("parser/lexer.py"), "a.py", "from parser import lexer", "parser/lexer.py"],
  [empty("compression/mine.py"), "a.py", "from compression import zstd", "standard"],
  [srcPackage, "src/a.py", "import logging, redis, db", "standard,library,src/db.py"],
  [{ ...empty("yaml/loader.py"), "requirements.txt": "PyYAML" }, "a.py", "import yaml.loader", "library"],
  [{ ...empty("redis/__init__.py"), "requirements.txt": "redis" }, "a.py", "import redis", "redis/__init__.py"],
  [{ ...empty("tools/x.py"), "requirements.txt": "pytools" }, "a.py", "import tools.x", "tools/x.py"],
  [acme, "a.py", "from acme import auth, billing", "library,acme/billing/__init__.py"],
  [acme, "a.py", "import acme.billing.later", "acme/billing/later.py"],
  [acme, "acme/billing/a.py", "from ..auth import keys", "library"],
  [empty("google/cloud/own/x.py"), "a.py", "from google.cloud import storage", "library"],
  [empty("shop/db.py"), "a.py", "import shop.later", "shop/later.py"],
  [twoRoots(EXTEND), "a/flow/x.py", "from flow import mail, Thing", "b/flow/mail.py,a/flow/__init__.py"],
  [twoRoots(EXTEND), "a/flow/x.py", "from .mail import send", "b/flow/mail.py"],
  [twoRoots("pkg_resources.declare_namespace(__name__)"), "a/x.py", "import flow.mail", "b/flow/mail.py"],
  [twoRoots(`# ${EXTEND}`), "a/x.py", "import flow.mail", "a/flow/mail.py"],
  [empty("shop/setup.cfg shop/src/shop/__init__.py"), "a.py", "from shop import X", "shop/src/shop/__init__.py"],
  [empty("a/x.py a/x/__init__.pyi"), "m.py", "import a.x", "a/x.py"],
  [empty("jobs/util.py jobs/json.py"), "jobs/run.py", "import util, json", "jobs/util.py,standard"],
  [empty("jobs/util.py"), "other/run.py", "import util", "library"],
  [empty("jobs/__init__.py jobs/util.py"), "jobs/run.py", "import util", "library"],
  [{}, "services/stripe.py", "import stripe", "library"],
  [empty("src/db/pool.py src/api/db.py"), "src/api/a.py", "from db.pool import get", "src/db/pool.py"],
  [empty("config.py api/config.py"), "api/a.py", "import config", "config.py"],
  [empty("config.py api/config.py api/requirements.txt"), "api/a.py", "import config", "api/config.py"],
  [empty("jobs/stripe.py"), "jobs/run.py", "import stripe.error", "library"],
  [empty("alembic/env.py"), "a.py", "from alembic import op, env", "library,alembic/env.py"],
  [empty("site/manage.py site/shop/models.py"), "site/blog/a.py", "import shop.models", "site/shop/models.py"],
  [empty("web/manage.py web/web/__init__.py web/web/a.py"), "web/blog/a.py", "import web.a", "web/web/a.py"],
  [empty("site/manage.py site/shop/models.py"), "other/a.py", "import shop.models", "library"],
  [
    empty("plugins/hooks/db.py dags/lib/a.py"),
    "dags/x/a.py",
    "import hooks.db, lib.a",
    "plugins/hooks/db.py,dags/lib/a.py",
  ],
  [empty("plugins/email.py plugins/requests/a.py"), "dags/a.py", "import email, requests", "standard,library"],
  [empty("back/requirements.txt back/app/db.py"), "back/app/web/a.py", "import app.db", "back/app/db.py"],
])("%j, in %s: %s", async (tree, importer, source, expected) => {
  expect(await reached(tree, importer, source)).toBe(expected);
});

test("a stub's imports are type-only", async () => {
  const isTypeOnly = async (path: string) => (await resolved({}, path, "import a")).imports[0]?.fact.typeOnly;
  expect([await isTypeOnly("m.pyi"), await isTypeOnly("m.py")]).toEqual([true, false]);
});

test("another project's broken manifest matters only to an import that may lead there", async () => {
  const tree = { "b/pyproject.toml": "[tool", "b/lib/shop/db.py": "", "tox.ini": "stray" };
  expect(await reached(tree, "a.py", "import requests")).toBe("library");
  expect(await reached(tree, "a.py", "import shop.db")).toBe("library,b/pyproject.toml");
});

test("an __init__.py is configuration only if it extends its path", async () => {
  const isConfig = (text: string) => python.isConfigIn?.(filesOf({ "a/__init__.py": text }), "a/__init__.py");
  expect([await isConfig(EXTEND), await isConfig("x = 1"), python.isConfig("a/__init__.py")]).toEqual([
    true,
    false,
    false,
  ]);
});
