import { expect, test } from "vitest";
import { openProject } from "../packages/node/src/index.ts";
import { rule } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, at) => make(at)));
const layered = (count) => ({
  ...many(count, (at) => [`shop/web/m${at}.py`, `import shop.store.r${at}\n`]),
  ...many(count, (at) => [`shop/store/r${at}.py`, ""]),
});

async function mined(files, fields = {}) {
  const scratch = project({ version: 2, ...fields }, files);
  const library = await openProject(scratch.root);
  const { proposals } = await library.propose();
  return { scratch, library, proposals, ids: proposals.map(({ id, flags }) => [id, ...flags].join(" ")) };
}

const adapters = Object.fromEntries(
  ["s3", "disk"].flatMap((kind) =>
    ["read", "write", "list"].map((job) => [`src/${kind}/${job}.ts`, 'import "../core";']),
  ),
);

test.each([
  ["layers", layered(6), ["shop-layers"]],
  ["too little to go by", layered(3), []],
  ["a tangle", { ...layered(6), "shop/store/r0.py": "import shop.web.m1\nimport shop.web.m2\n" }, []],
  ["a near-rule", { ...layered(12), "shop/store/r0.py": "import shop.web.m1\n" }, ["shop-layers already_broken"]],
  ["layers that only tests cross", { ...layered(6), "shop/store/tests/a.py": "import shop.web.m1\n" }, ["shop-layers"]],
  [
    "a nested test folder",
    { ...many(3, (at) => [`db/test/m${at}.py`, "import sqlite3"]), ...many(4, (at) => [`m${at}.py`, ""]) },
    [],
  ],
  [
    "folders of one name",
    Object.fromEntries(
      ["a", "b"].flatMap((top) =>
        Object.entries(layered(6)).map(([path, text]) => [`${top}/${path}`, text.replace("shop", `${top}.shop`)]),
      ),
    ),
    ["project-independent", "a-shop-layers", "b-shop-layers"],
  ],
  ["no cycles", many(25, (at) => [`m${at}.js`, `require("./m${at + 1}")`]), ["no-import-cycles"]],
  ["a cycle", many(25, (at) => [`m${at}.js`, `require("./m${(at + 1) % 25}")`]), []],
  ["adapters", { ...adapters, "src/core.ts": "" }, ["project-independent"]],
  [
    "a confined library",
    { ...many(3, (at) => [`db/m${at}.py`, "import sqlite3, json"]), ...many(4, (at) => [`m${at}.py`, ""]) },
    ["sqlite3-only-in-db"],
  ],
  ["a habit", many(10, (at) => [`m${at}.py`, "logger.info(1)\n"]), ["no-print-call"]],
  [
    "handlers that are specific, or raise again",
    many(10, (at) => [`m${at}.py`, "try: f()\nexcept KeyError: pass\nexcept: raise\n"]),
    ["no-swallowed-exception"],
  ],
  ["where tests live", many(5, (at) => [`pkg/tests/test_${at}.py`, "x = 1\n"]), ["tests-in-their-folders"]],
  ["a configured linter", { "a.py": "", "pyproject.toml": "\n[tool.ruff.lint]\n" }, ["ruff-passes"]],
])("mining %s", async (_name, files, expected) => {
  const { ids, library } = await mined(files);
  expect(ids).toEqual(expected);
  await library.approve({ which: "all" });
  expect([
    (await library.gauge({ severity: "blocking" })).passed,
    (await library.test()).passed,
    (await library.validate()).warnings,
  ]).toEqual([true, true, []]);
});

test("what a unit must not know becomes a rule that cites the ruleset", async () => {
  const units = [{ id: "core", paths: ["core/*"], must_not_know: ["flask.*", "the user interface"] }];
  const { scratch, proposals } = await mined({ "core/a.py": "" }, { units });
  const [{ evidence, check }] = proposals.map((each) => each.rule);
  expect(check).toEqual({ kind: "python-import", paths: ["core/*"], forbid: ["flask.*"] });
  expect(scratch.read(".lehre/ruleset.json").split("\n")[evidence[0].split(":")[1] - 1]).toContain("flask");
});

test("nothing is offered that is rejected, enforced in other words, or no longer true", async () => {
  const { library } = await mined(layered(6));
  await library.reject(["shop-layers"]);
  expect((await library.propose()).proposals).toEqual([]);
  expect(
    (
      await mined(layered(6), {
        rules: [rule({ kind: "python-import", paths: ["shop/store/*"], forbid: ["shop.web.*"] })],
      })
    ).ids,
  ).toEqual([]);

  const fresh = await mined(layered(6));
  fresh.scratch.put({ "shop/web": null });
  await fresh.library.propose();
  expect(await fresh.library.proposals()).toEqual({ proposals: [] });
});

test("a mined rule outlives a rename of its evidence, is not replaced by another, and leaves new scripts alone", async () => {
  const { scratch, library } = await mined({ ...layered(6), "shop/log.py": "logger.info(1)\n".repeat(10) });
  expect(
    (await library.propose({ rules: [rule({ kind: "forbid-path", paths: ["x"] }, { id: "shop-layers" })] })).passed,
  ).toBe(false);
  scratch.put({ "shop/web/m0.py": null });
  expect((await library.approve({ which: "all" })).approved).toEqual(["no-print-call"]);
  expect((await library.propose()).proposals.map(({ id }) => id)).toEqual(["shop-layers"]);
  expect(["scripts/seed.py", "shop/seed.py"].map((path) => scratch.write(path, "print(1)").decision)).toEqual([
    "none",
    "deny",
  ]);
});
