import { symlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { openProject } from "../packages/node/src/index.ts";
import { python } from "../packages/python-wasm/src/index.ts";
import * as any from "./support/arbitraries.ts";
import { modules } from "./support/graphs.ts";
import { HOSTS, send } from "./support/hosts.ts";
import { BAD, noStore, rule, shop, VIEW } from "./support/rules.ts";
import { project, rulesetFile } from "./support/scratch.ts";

const check = { kind: "layers", layers: [["web/*"], ["store/*"]] };
const layered = (edges, fields = {}) =>
  project(
    { version: 2, check, ...fields },
    modules({ "web/page": "store/rows", "store/rows": "kit/glue", "kit/glue": "", ...edges }),
  );
const filler = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`store/m${at}`, ""]));

test("a denial shows the chain, hop by hop", () => {
  expect(layered({}).write("kit/glue.py", "\nimport web.page\n").reason).toMatchInlineSnapshot(`
    "lehre denied this write: 1 blocking finding.

    store/rows.py:1:1 blocking [the-rule]
    this import reaches \`web/page.py\`, in a higher layer (web/*)
      1 | import kit.glue
        | ^^^^^^^^^^^^^^^
      chain:
        store/rows.py:1 imports kit/glue.py
        kit/glue.py:2 imports web/page.py
      why:  Layers that touch cannot be changed apart.
      rule: imports only go down the layers: web/* > store/*
      next: Remove one import of the chain: take what it gives as an argument, or move the code that needs it."
  `);
});

test("SARIF has the chain as a code flow", () => {
  const [{ codeFlows }] = JSON.parse(layered({ "kit/glue": "web/page" }).run(["gauge", "--format", "sarif"]).stdout)
    .runs[0].results;
  expect(
    codeFlows[0].threadFlows[0].locations.map(({ location }) => location.physicalLocation.artifactLocation.uri),
  ).toEqual(["store/rows.py", "kit/glue.py"]);
});

test("after any series of writes, through the hook or behind it, the hook with its cache agrees with an uncached sweep", async () => {
  const seen = { true: 0, false: 0 };
  const steps = fc.array(fc.tuple(any.writes, fc.boolean()), { minLength: 4, maxLength: 8 });
  // Enough files for the hook to open its cache, under a rule that reads them all.
  const ballast = { ...rule({ kind: "no-cycles", paths: ["store/*"] }), id: "ballast" };
  await fc.assert(
    fc.asyncProperty(any.rulesOf(any.graphCheck), any.tree, steps, async (rules, files, series) => {
      const scratch = project({ version: 2, rules: [ballast, ...rules] }, { ...modules(filler(20)), ...files });
      const library = await openProject(scratch.root);
      for (const [writes, isJudged] of series) {
        // A file enters the cache only once the clock has moved on from its last change.
        await setTimeout(22);
        const before = await library.gauge({ cache: false });
        const verdict =
          isJudged && (await library.checkWrite(Object.entries(writes).map(([path, content]) => ({ path, content }))));
        if (!isJudged) await library.gauge();
        scratch.put(writes);
        if (!verdict) continue;
        seen[verdict.allowed]++;
        expect(verdict.allowed).toBe(!any.showsMore(await library.gauge({ cache: false }), before));
      }
      expect(await library.gauge()).toEqual(await library.gauge({ cache: false }));
    }),
    { seed: 7, numRuns: 80 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(8);
});

test("out of time, a write is denied, and what has been read is kept for the retry", async () => {
  const scratch = layered(filler(3));
  await setTimeout(30);
  const library = await openProject(scratch.root);
  const attempt = async (seconds) =>
    (await library.checkWrite([{ path: "kit/glue.py", content: "import web.page" }], { seconds })).findings;
  // Time passes only when a file is read from the disk, so that a cached one costs none.
  const { now } = Date;
  let delay = 0;
  vi.spyOn(Date, "now").mockImplementation(() => now() + delay);
  const read = python.read;
  vi.spyOn(python, "read").mockImplementation((...call) => {
    delay += 100_000;
    return read(...call);
  });
  onTestFinished(() => vi.restoreAllMocks());
  expect(await attempt(350)).toMatchObject([{ rule_id: "lehre/unfinished", next: expect.stringContaining("goes on") }]);
  for (let count = 0; count < 10; count++) await attempt(350);
  expect(await attempt(350)).toMatchObject([{ rule_id: "the-rule" }]);
  // With every file in the cache, it is the evaluation that is cut off.
  expect(await attempt(-1)).toMatchObject([
    { rule_id: "lehre/unfinished", next: expect.stringContaining("tell the user") },
  ]);
});

test("a write is judged under the name of a link that leads to its file", () => {
  const scratch = project({ check: noStore }, { ...shop, "tools/view.py": "" });
  symlinkSync("../../tools/view.py", scratch.at(VIEW));
  const decisions = () => [BAD, "import os"].map((content) => scratch.write("tools/view.py", content).decision);
  expect(decisions()).toEqual(["deny", "none"]);
  scratch.git("init", "-q");
  expect(decisions()).toEqual(["deny", "none"]);
  scratch.commit();
  expect(decisions()).toEqual(["deny", "none"]);
});

test("an edit of the configuration is denied if it leads an import somewhere forbidden, and a repair is not", () => {
  const config = (target) => JSON.stringify({ compilerOptions: { paths: { "@data": [target] } } });
  const files = { "web/page.ts": 'import "@data";', "web/data.ts": "", "db/data.ts": "" };
  const check = { kind: "js-import", paths: ["web/*"], forbid: ["db/*"] };
  const scratch = project({ version: 2, check }, { ...files, "tsconfig.json": config("./web/data.ts") }).commit();
  expect(scratch.write("tsconfig.json", config("./db/data.ts")).reason).toContain("web/page.ts:1");
  expect(scratch.write("tsconfig.json", "{").reason).toContain("cannot be checked");
  scratch
    .put({ "tsconfig.json": config("./db/data.ts") })
    .commit()
    .put({ "tsconfig.json": "<<<" });
  expect(scratch.write("tsconfig.json", config("./db/data.ts")).decision).toBe("none");
  expect(scratch.write("notes.md", "").decision).toBe("none");
});

test("a git-ignored file is no part of the graph", () => {
  const scratch = layered({ "store/rows": "kit/made" }).put({ ".gitignore": "made.py" }).commit();
  expect(scratch.write("kit/made.py", "import web.page").decision).toBe("none");
});

test("--since and the stop sweep report a new chain, not an old one or a moved knot", () => {
  const rules = [rule(check), rule({ kind: "no-cycles", paths: ["lib/*"], between: "folders" }, { id: "cycles" })];
  const scratch = layered({ "store/old": "web/page" }, { rules })
    .put({ "lib/a/x.ts": 'import "../b/y";\n'.concat("let a;\n".repeat(9)), "lib/b/y.ts": 'import "../a/x";' })
    .commit();
  scratch.git("mv", "lib/b", "lib/c");
  scratch.put({
    ...modules({ "kit/glue": "web/page" }),
    "lib/a/x.ts": scratch.read("lib/a/x.ts").replace("../b", "../c"),
  });
  expect(scratch.json(["gauge", "--since", "main"]).violations.map(({ path }) => path)).toEqual(["store/rows.py"]);
  expect(send(scratch, "claude", HOSTS.claude.stop("s", false)).sendBack).toMatch(
    /1 new blocking finding[\s\S]*kit\/glue.py:1 imports web\/page.py/,
  );
});

test("an agent may not ignore an edge, stop following chains or reorder layers", () => {
  const scratch = layered({});
  const amends = (more) =>
    scratch.write(...Object.entries(rulesetFile({ version: 2, check: { ...check, ...more } }))[0]).decision;
  const changes = [
    { ignore: [{ from: "a", to: "b" }] },
    { indirect: false },
    { layers: check.layers.toReversed() },
    { indirect: true },
  ];
  expect(changes.map(amends)).toEqual(["deny", "deny", "deny", "none"]);
});

test("validate reports an unused ignore, an empty layer and a hidden one", () => {
  const ignore = [
    { from: "kit/*", to: "os" },
    { from: "store/*", to: "kit/*" },
  ];
  const scratch = layered({}, { check: { ...check, layers: [...check.layers, ["jobs/*"], ["web/page.py"]], ignore } });
  expect(scratch.json(["validate"]).warnings.map(({ field, message }) => `${field} ${message}`)).toMatchInlineSnapshot(`
    [
      "rules[0].check.layers[2][0] "jobs/*" matches no source file",
      "rules[0].check.layers[3] has no file: an earlier list matches them all, such as web/page.py",
      "rules[0].check.ignore[0] is unused: the rule sees no import from kit/* to os",
    ]
  `);
});

test("why prints the shortest chain between files, folders or modules", () => {
  const scratch = layered({ "kit/glue": "sqlalchemy/orm" });
  expect(scratch.run(["why", "web", "sqlalchemy"]).stdout).toBe(
    "web/page.py:1 imports store/rows.py\nstore/rows.py:1 imports kit/glue.py\nkit/glue.py:1 imports sqlalchemy.orm\n",
  );
  expect(scratch.json(["why", "page.py", "store.rows"], { cwd: "web" }).chain).toHaveLength(1);
  expect(
    [
      ["kit", "web"],
      ["wbe", "kit"],
      ["web", "kit/gleu.py"],
    ].map((ends) => scratch.run(["why", ...ends]).status),
  ).toEqual([1, 2, 2]);
});

test("graph prints units or folders, and names stay text", () => {
  const scratch = layered({ 'a"]/x': "web/page" }, { units: [{ id: "web", paths: ["web/*"] }] });
  expect(scratch.json(["graph"]).edges).toEqual([
    { from: "(no unit)", to: "web", imports: 1 },
    { from: "web", to: "(no unit)", imports: 1 },
  ]);
  expect(scratch.run(["graph", "--by", "folder"]).stdout).toMatchInlineSnapshot(`
    "flowchart TD
      n0["a#34;#93;"]
      n1["kit"]
      n2["store"]
      n3["web"]
      n0 -->|1| n3
      n2 -->|1| n1
      n3 -->|1| n2
    "
  `);
  expect(scratch.run(["graph", "--depth", "1", "--format", "dot"]).stdout).toContain('"a\\"]" -> "web" [label=1];');
});

test("a denial starts with the file that is written", () => {
  const rules = [
    rule({ kind: "layers", layers: [["z/*"], ["a/*"]] }),
    rule({ kind: "python-import", paths: ["m.py"], forbid: ["z.*"] }, { id: "ban" }),
  ];
  const scratch = project({ version: 2, rules }, { "a/low.py": "import m\n", "m.py": "", "z/top.py": "" });
  expect(scratch.write("m.py", "import z.top\n").reason.match(/^\S+(?=:1:1)/gm)).toEqual(["m.py", "a/low.py"]);
});
