import { expect, test } from "vitest";
import { breaches, loaded, memoryTree, sweepOf } from "../../../../test/support/memory.ts";
import { rulesetWarnings } from "../validate/warnings.ts";

const use = (forbid, more = {}) => ({ kind: "forbid-use", paths: ["app/*"], forbid: [forbid].flat(), ...more });
const FILES = {
  "kit/__init__.py":
    "from logging import getLogger as make\nfrom .session import *\nimport os as system\nfrom time import *\n",
  "kit/session.py": "def connect(): pass\ndef filter(): pass\ndef _hidden(): pass\n",
  "kit/closed.py": "from .session import *\n__all__ = ['connect']\n",
  "kit/one.js": "function query() {}\nmodule.exports = query;",
  "kit/many.js": "function get() {}\nmodule.exports = { get };",
  "kit/index.ts":
    'export { get as load } from "axios";\nexport * from "./db";\nexport * as db from "./db";\nexport * from "zod";',
  "kit/db.ts": "const pool = 1;\nexport { pool as rows };\nexport default pool;",
};

test.each([
  ["logging.getLogger", "import kit\nkit.make()", "logging.getLogger"],
  ["os.environ", "from kit import system\nsystem.environ", "os.environ"],
  ["os.path", "from os.path import join\njoin()", "os.path.join"],
  ["time.sleep", "from kit import sleep\nsleep()", "time.sleep"],
  ["time.connect", "from kit import connect\nconnect()", undefined],
  ["kit.session.connect", "from kit import *\nconnect()", "kit.session connect"],
  ["kit.session.*", "import kit\nkit.session.connect()", "kit.session connect"],
  ["filter", "from kit import *\nfilter()", undefined],
  ["kit.session._hidden", "from kit.session import *\n_hidden()", undefined],
  ["app.a.own", "def own(): pass\nown()", "app.a own"],
  ["print", "import builtins\nbuiltins.print()", "print"],
  ["builtins.print", "x = 1\nprint()", "print"],
  ["*.filter", "x = 1\nfilter()", undefined],
  ["*.session", "from kit import connect\nconnect()", undefined],
  ["logging.getLogger", "from logging import *\ngetLogger()", "logging.getLogger"],
  ["logging", "from logging import *\nprint()", undefined],
  ["filter", "from kit.closed import *\nfilter()", "filter"],
  ["*.getLogger", "from kit import make\nmake()", "*.getLogger"],
])("in Python, %s on %j", async (pattern, content, subject) => {
  const found = await breaches(use(pattern), { ...FILES, "app/a.py": content }, { version: 3 });
  expect(found).toEqual(subject ? [`app/a.py:2 ${subject}`] : []);
});

test.each([
  ["axios#get", 'import { load } from "../kit";\nload();', "axios get"],
  ["axios#get", 'import axios from "axios";\naxios.get();', "axios get"],
  ["fs#readFile", 'const fs = require("node:fs");\nfs.readFile();', "node:fs readFile"],
  ["zod#string", 'import { string } from "../kit";\nstring();', "zod string"],
  ["zod#rows", 'import { rows } from "../kit";\nrows;', undefined],
  ["kit/db.ts#pool", 'import { db } from "../kit";\ndb.rows;', "kit/db pool"],
  ["kit/db#default", 'import pool from "../kit/db";\npool;', "kit/db default"],
  ["kit/db.ts#*", 'import { load } from "../kit";\nload();', undefined],
  ["axios", 'import axios from "axios";\naxios();', undefined],
  ["kit/one.js#query", 'const run = require("../kit/one");\nrun();', "kit/one query"],
  ["kit/many.js#get", 'import all from "../kit/many";\nall.get();', "kit/many get"],
  ["axios#default", 'const axios = require("axios");\naxios();', "axios default"],
  ["process.env", 'import { env } from "process";\nenv.A;', "process.env"],
  ["process.env", 'import own from "node:process";\nown.env;', "process.env"],
  ["*.#size", "class A { #size = 1;\nf() { return this.#size; } }", "*.#size"],
  ["window.open", "let a;\nopen();", "open"],
  ["window", "let a;\nwindow.open();", "window"],
  ["rows", 'export * from "../kit";\nrows;', "rows"],
])("in TypeScript, %s on %j", async (pattern, content, subject) => {
  const found = await breaches(use(pattern), { ...FILES, "app/a.ts": content }, { version: 3 });
  expect(found).toEqual(subject ? [`app/a.ts:2 ${subject}`] : []);
});

test("re-exports that go round in a circle end", async () => {
  const files = {
    "app/a.py": "from b import x\nx.y()",
    "b.py": "from c import x\nfrom c import *",
    "c.py": "from b import x\nfrom b import *",
  };
  expect(await breaches(use("c.x.y"), files, { version: 3 })).toEqual(["app/a.py:2 c x.y"]);
});

test("a wide barrel gives each name its own home, also through a narrow one and from a library", async () => {
  const all = Array.from({ length: 30 }, (_, at) => at);
  const files = {
    ...Object.fromEntries(all.map((at) => [`kit/c${at}.ts`, `export const c${at} = 1;`])),
    "kit/wide.ts": [...all.map((at) => `./c${at}`), "./deep", "zod"].map((each) => `export * from "${each}";`).join(""),
    "kit/deep.ts": 'export * from "./db";\nexport * from "./wide";',
    "kit/db.ts": "export const rows = 1;",
    "kit/index.ts": 'export * from "./wide";',
    "app/a.ts": 'import { c7, c8, rows, string } from "../kit";\nc7;\nc8;\nrows;\nstring;',
  };
  expect(await breaches(use(["kit/c7.ts#*", "kit/db.ts#*", "zod#*"]), files, { version: 3 })).toEqual([
    "app/a.ts:2 kit/c7 c7",
    "app/a.ts:4 kit/db rows",
    "app/a.ts:5 zod string",
  ]);
});

test("allow takes any name on the way, and captures reach the names", async () => {
  const files = { ...FILES, "app/a.py": "import kit, logging\nkit.make()\nlogging.getLogger()" };
  expect(await breaches(use("logging.getLogger", { allow: ["kit.make"] }), files, { version: 3 })).toEqual([
    "app/a.py:3 logging.getLogger",
  ]);
  const apps = {
    "app/x/a.py": "from app.x.m import M\nfrom app.y.m import N\nM.objects\nN.objects",
    "app/x/m.py": "",
    "app/y/m.py": "",
  };
  const own = use("app.{_}.m.*.objects", { paths: ["app/{name}/*"], allow: ["app.{name}.*"] });
  expect(await breaches(own, apps, { version: 3 })).toEqual(["app/x/a.py:4 app.y.m N.objects"]);
});

test("a use that could be the banned one, through a module that cannot be followed, is not evaluated", async () => {
  const files = {
    "app/a.ts": 'import { get, other } from "@/kit";\nimport * as b from "../b";\nget();\nother();\nb.get();',
    "b.ts": "export {",
  };
  const { violations, unevaluated_files } = await sweepOf(
    { version: 3, check: use(["axios#get", "console.other"]) },
    files,
  );
  expect([violations, unevaluated_files]).toMatchObject([
    [],
    [
      { line: 3, reason: expect.stringMatching(/@\/kit/) },
      { line: 5, reason: expect.stringMatching(/b.ts cannot be read/) },
    ],
  ]);
});

test("a template that cannot be parsed costs only a rule that it could break", async () => {
  const files = { "app/a.js": "{% if a %} console.log(1)" };
  const passes = async (pattern) => (await sweepOf({ version: 3, check: use(pattern) }, files)).passed;
  expect(await Promise.all(["os.environ", "console.log", "axios#get"].map(passes))).toEqual([true, false, false]);
});

test.each([
  [use("kit.session.conect"), /names nothing: kit.session has no conect; did you mean "connect"/],
  [use("kit/db.ts#row"), /kit\/db.ts has no row; did you mean "rows"/],
  [use("kit/dbs.ts#rows"), /has a module that does not match kit\/db.ts/],
  [use("axios.get"), /names a global.*add "axios#get"/],
  [use(["kit.session.connect", "kit.sleep", "kit/db.ts#rows", "axios#get", "os.environ"]), /^$/],
  [
    { ...use("logging.getLogger"), kind: "python-import" },
    /is not a module.*\{"kind":"forbid-use","paths":\["app\/\*"\],"forbid":\["logging.getLogger"\]\}/,
  ],
  [{ ...use("kit.session.connect"), kind: "python-import" }, /is not a module/],
  [{ ...use("requests.get"), kind: "python-import" }, /is not a module/],
  [{ ...use(["os.path", "requests.adapters", "kit.session"]), kind: "python-import" }, /^$/],
  [{ ...use("react-redux#useSelector"), kind: "js-import" }, /is not a module.*forbid-use/],
  [{ ...use("#internal/*"), kind: "js-import" }, /^$/],
])("validate on %j", async (check, expected) => {
  const tree = memoryTree({ ...FILES, "app/a.ts": 'import "axios";', "app/a.py": "import requests\nrequests.get()" });
  const warnings = await rulesetWarnings(loaded({ version: 3, check }).value, tree);
  expect(warnings.map(({ message }) => message).join("\n")).toMatch(expected);
});

test.each([
  [use("print()"), /is a call.*write \\"print\\"/],
  [use("@scope/kit"), /write \\"@scope\/kit#\*\\"/],
  [use("@login_required"), /write \\"login_required\\"/],
  [use(".save"), /write \\"\*.save\\"/],
  [use("a", { as: ["calls"] }), /did you mean \\"call\\"/],
  [use("a", { as: ["read"], unlessKeyword: ["b"] }), /cannot fire/],
])("%j does not load", (check, message) => expect(() => loaded({ version: 3, check })).toThrow(message));
