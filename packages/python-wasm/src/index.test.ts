import { expect, test } from "vitest";
import { python } from "./index.ts";

const resolverOf = (files: string[], roots: string[] = []) =>
  python.resolver({ files: async () => files, lines: async () => [""] }, { roots, aliases: [] });

async function targetOf(source: string, importer: string, files: string[], roots?: string[]) {
  const facts = await python.read({ path: importer, content: Buffer.from(source) }, new Set(["imports"]));
  if (facts.status !== "read") return facts.reason;
  const [resolved] = await (await resolverOf(files, roots)).resolve(importer, facts.imports);
  const module = resolved?.targets[0]?.member ?? resolved?.targets[0]?.module;
  return `${module?.id} ${module?.found}`;
}

const TWO_PROJECTS = ["a/setup.py", "a/lib/x.py", "b/pyproject.toml", "b/lib/x.py", "b/lib/y.py"];

test.each([
  ["import db.pool", "m.py", ["src/db/pool.py"], "src.db.pool file"],
  ["import db", "m.py", ["src/db/pool.py"], "src.db package"],
  ["from db import Pool", "m.py", ["src/db.py"], "src.db.Pool nothing"],
  ["from ..db import pool", "app/api/m.py", ["app/db/pool.pyi"], "app.db.pool file"],
  ["from os import path", "m.py", ["os/index.ts"], "os.path nothing"],
  ["import lib.x", "b/m.py", TWO_PROJECTS, "b.lib.x file"],
  ["import lib.y", "a/m.py", TWO_PROJECTS, "b.lib.y file"],
])("%s in %s", async (source, importer, files, expected) => {
  expect(await targetOf(source, importer, files)).toBe(expected);
});

test("a folder without a manifest is a root only if the ruleset says so", async () => {
  const files = ["backend/app/db.py", "backend/app/api.py"];
  expect((await resolverOf(files)).missingRoot("backend/app/api.py", { module: "app.db" })).toBe("backend");
  expect(await targetOf("import app.db", "backend/app/api.py", files, ["backend"])).toBe("backend.app.db file");
});

test("a module has a name under each root", async () => {
  expect((await resolverOf(["src/a.py"])).modules().map(({ names }) => names)).toEqual([["src"], ["a", "src.a"]]);
});

test("names", () => {
  expect(python.moduleId("src/a/__init__.py")).toBe("src.a");
  expect(python.libraryOf("a.b.c")).toBe("a");
  expect(python.specifierOf("x", "src/a/b/__init__.py")).toBe("a.b");
  expect(python.specifierOf("x", "my-app/a.py")).toBeUndefined();
  expect(["a/__init__.pyi", "a/b__init__.py"].map(python.standsForFolder)).toEqual([true, false]);
});

test("text is decoded with plain line endings, or not at all", () => {
  expect(python.decode(Buffer.from("a\r\nb\rc"))).toBe("a\nb\nc");
  expect(python.decode(Buffer.from("# coding: utf-7\n"))).toBe("");
});

test.each([
  ["os", true],
  ["os.path", true],
  ["xml.etree.ElementTree", true],
  ["os.path.join", false],
  ["logging.getLogger", false],
  ["email.utils", true],
  ["email.sender", false],
  ["encodings.idna", undefined],
  ["app.db", true],
  ["src.app", true],
  ["app.db.connect", false],
  ["requests.get", undefined],
])("whether %s is a module", async (name, expected) => {
  const resolver = await resolverOf(["src/app/__init__.py", "src/app/db.py", "email/sender.py"]);
  expect(resolver.isModule?.(name)).toBe(expected);
});

test("the bases of built-in errors", () => {
  const names = ["KeyError", "IOError", "UserWarning", "ExceptionGroup", "BaseException", "dict", "constructor"];
  expect(names.map((name) => python.builtInBases?.(name).join())).toEqual([
    "LookupError",
    "OSError",
    "Warning",
    "Exception,BaseExceptionGroup",
    "",
    "",
    "",
  ]);
});
