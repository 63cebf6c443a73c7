import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openProject } from "../packages/node/src/index.ts";
import * as any from "./support/arbitraries.ts";
import { modules } from "./support/graphs.ts";
import { HOSTS, send } from "./support/hosts.ts";
import { rule } from "./support/rules.ts";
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
    { seed: 7, numRuns: 40 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(8);
});

test("out of time, it keeps its progress and asks for a retry; without a cache it takes the time", async () => {
  const scratch = layered(filler(100));
  await setTimeout(30);
  const library = await openProject(scratch.root);
  const attempt = async () =>
    (await library.checkWrite([{ path: "kit/glue.py", content: "import web.page" }], { seconds: -1 })).findings[0]
      .rule_id;
  const attempts = [await attempt(), await attempt(), await attempt(), await attempt()];
  expect([attempts[0], attempts[3]]).toEqual(["lehre/unfinished", "the-rule"]);
  scratch.put({ ".lehre/cache": null }).put({ ".lehre/cache": "not a folder" });
  expect(await attempt()).toBe("the-rule");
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
