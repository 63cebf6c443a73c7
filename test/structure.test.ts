// The kinds and the version that depend on git, on a session or on a command that edits the ruleset.
import { describe, expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { rule, ruleset } from "./support/rules.ts";
import { project, rulesetFile, Scratch } from "./support/scratch.ts";

const RULESET = ".lehre/ruleset.json";
const repository = (check, files, fields = {}) => project({ version: 3, check, ...fields }, files).commit();
const start = (scratch) => send(scratch, "claude", HOSTS.claude.start("one"));
const stop = (scratch) => JSON.stringify(send(scratch, "claude", HOSTS.claude.stop("one", false)));
const found = (scratch, ...args) =>
  scratch.json(["gauge", ...args]).violations.map(({ path, detail }) => `${path}: ${detail}`);

describe("require-file", () => {
  const check = { kind: "require-file", paths: ["f/{name}/*"], requires: ["f/{name}/index.ts"] };
  const files = { "f/cart/index.ts": "", "f/cart/sum.ts": "", "f/old/m.ts": "export const old = 1;\n" };

  test("reminds at the write, and holds at the stop and in a comparison", () => {
    const scratch = repository(check, files);
    start(scratch);
    expect(scratch.write("f/pay/a.ts", "")).toMatchObject({
      decision: "none",
      context: expect.stringContaining("Add f/pay/index.ts."),
    });
    expect(scratch.write("f/old/a.ts", "").context).toBeUndefined();
    expect(stop(scratch.put({ "f/old/a.ts": "" }))).not.toMatch(/missing/);
    expect(stop(scratch.put({ "f/pay/a.ts": "", "f/pay/b.ts": "" }))).toMatch(/f\/pay\/index.ts is missing/);
    expect(found(scratch, "--since", "HEAD")).toEqual(["f/pay/a.ts: f/pay/index.ts is missing"]);
    expect(found(scratch, "f/pay/b.ts")).toEqual(["f/pay/b.ts: f/pay/index.ts is missing"]);
    expect(found(scratch, "f/cart/sum.ts")).toEqual([]);
  });

  test("a baselined finding stays known as files are added, and an old one as its folder moves", () => {
    const scratch = repository(check, files);
    scratch.git("mv", "f/old", "f/new");
    expect(found(scratch, "--staged")).toEqual([]);
    scratch.run(["baseline"]);
    expect(scratch.put({ "f/new/a.ts": "" }).json(["gauge"])).toMatchObject({
      passed: true,
      baseline: { known: 1, fixed: 0 },
    });
  });
});

test("generated: no editing tool writes it, even where git ignores it, and sweeps pass", () => {
  const rules = [rule({ kind: "generated", paths: ["gen/*", "uv.lock"], except: ["*.md"] }, { fix: "Run make." })];
  const scratch = repository(undefined, { ".gitignore": "gen", "uv.lock": "1", "README.md": "" }, { rules });
  start(scratch);
  expect(scratch.write("uv.lock", "2").reason).toMatch(/may not be changed by hand.*Run make\./s);
  expect(scratch.write("gen/api.ts", "").reason).toMatch(/may not be created/);
  expect(scratch.write("gen/README.md", "").decision).toBe("none");
  expect(stop(scratch.put({ "uv.lock": "2" }))).not.toMatch(/generated/);
  expect([[], ["--since", "HEAD"]].flatMap((args) => found(scratch, ...args))).toEqual([]);
  expect(scratch.run(["validate", "--strict"]).status).toBe(0);
  expect(scratch.run(["explain", "gen/api.ts"]).stdout).toContain("only a generator writes");
  expect(scratch.run(["validate"]).stdout).toContain("Only deny a write");
});

describe("frozen", () => {
  const CHANGED = "m/1.sql: this file is frozen, and may not be changed";
  const onBranch = () => {
    const scratch = repository({ kind: "frozen", paths: ["m/*"] }, { "m/1.sql": "one\n" });
    scratch.git("switch", "-qc", "work");
    return scratch.put({ "m/2.sql": "two\n" }).commit();
  };

  test("a branch may correct its own file, and not one that the base has", () => {
    const scratch = onBranch();
    start(scratch);
    expect(["m/1.sql", "m/2.sql", "m/3.sql"].map((path) => scratch.write(path, "x").decision)).toEqual([
      "deny",
      "none",
      "none",
    ]);
    scratch.put({ "m/1.sql": "x", "m/2.sql": "x" }).git("add", "-A");
    expect([found(scratch), found(scratch, "--staged"), found(scratch, "--since", "main")]).toEqual([
      [],
      [CHANGED],
      [CHANGED],
    ]);
    expect(stop(scratch.commit())).toMatch(/m\/1.sql/);
    expect(scratch.write("m/1.sql", "one\n").decision).toBe("none");
    expect(found(scratch.put({ "m/1.sql": "one\n" }), "--since", "main")).toEqual([]);
  });

  test("other line endings are a change, as a sweep finds", () => {
    const scratch = onBranch();
    expect(scratch.write("m/1.sql", "one\r\n").decision).toBe("deny");
    expect(found(scratch.put({ "m/1.sql": "one\r\n" }), "--since", "main")).toEqual([CHANGED]);
    expect(scratch.write("m/1.sql", "one\n").decision).toBe("none");
  });

  test.each([[{ "m/1.sql": null }], [{ "m/1.sql": null, "m/01.sql": "one\n" }]])("%j is found", (files) => {
    expect(found(onBranch().put(files), "--since", "main")).toEqual([
      expect.stringMatching(/^m\/1.sql.*moved or deleted/),
    ]);
  });

  test("an older breach blocks neither a commit nor a stop, and nor does what a merge brings", () => {
    const scratch = onBranch().put({ "m/1.sql": "x" });
    start(scratch);
    expect(stop(scratch)).not.toMatch(/frozen/);
    expect(found(scratch.commit(), "--staged")).toEqual([]);

    const merging = onBranch();
    merging.git("switch", "-q", "main");
    merging.put({ "m/1.sql": "squashed\n" }).commit().git("switch", "-q", "work");
    merging.git("merge", "-q", "--no-commit", "main");
    expect(found(merging, "--staged")).toEqual([]);
  });

  test("what has not been pushed is not yet frozen", () => {
    const scratch = onBranch();
    scratch.git("update-ref", "refs/remotes/origin/main", "main");
    scratch.git("switch", "-qC", "main");
    expect(scratch.write("m/2.sql", "x").decision).toBe("none");
  });
});

test("examples run for every new kind", () => {
  const example = (check, violates, passes, content = "") =>
    rule(check, {
      id: check.kind,
      examples: { violates: [{ path: violates, content }], passes: [{ path: passes, content }] },
    });
  const rules = [
    example({ kind: "generated", paths: ["*.lock"] }, "uv.lock", "a.txt"),
    example({ kind: "frozen", paths: ["m/*"] }, "m/1.sql", "m/2.sql"),
    example({ kind: "require-file", paths: ["f/{n}/*"], requires: ["f/{n}/index.ts"] }, "f/b/x.ts", "f/a/y.ts"),
    example(
      { kind: "entry-points", each: "f/{n}/*", entries: ["index.ts"] },
      "f/b/x.ts",
      "f/a/y.ts",
      'import "../a/x";',
    ),
    example({ kind: "js-dependencies", paths: ["f/*"] }, "f/x.ts", "x.ts", 'import "pg";'),
  ];
  const { examples } = repository(undefined, { "m/1.sql": "a", "f/a/index.ts": "", "f/a/x.ts": "" }, { rules }).json([
    "test",
  ]);
  expect(examples.map(({ failure }) => failure)).toEqual(Array(10).fill(null));
});

describe("an agent's edit of the ruleset", () => {
  const ban = { kind: "python-import", paths: ["f/{n}/*"], forbid: ["f.*"], allow: ["f.{n}.*"] };
  const library = { kind: "python-import", paths: ["*"], forbid: ["*"], allow: ["requests", "f.a"] };
  const dependencies = { kind: "js-dependencies", paths: ["*"] };
  const requiring = { kind: "require-file", paths: ["f/{n}/*"], requires: ["a"] };

  test.each([
    [3, ban, 3, { paths: ["f/{n}/*", "g/{n}/*"] }, undefined],
    [3, ban, 3, { paths: ["{n}/*", "f/{n}/*"] }, /puts another pattern before/],
    [3, ban, 3, { deferred: "ignore" }, /changes its deferred/],
    [3, ban, 3, { stopAt: ["use server"] }, /gains "use server" in stopAt/],
    [3, dependencies, 3, { dev: "forbid" }, undefined],
    [3, { ...dependencies, dev: "forbid" }, 3, { dev: "allow" }, /changes its dev/],
    [3, requiring, 3, { requires: ["a", "b"] }, undefined],
    [3, requiring, 3, { requires: ["b"] }, /loses "a"/],
    [3, { kind: "independence", each: "f/{n}/*" }, 3, { each: "{n}/*" }, /changes its each/],
    [3, library, 2, {}, /version is lowered/],
    [2, library, 3, {}, /"requests" exempts more in version 3; write "request\[s\]"/],
    [2, library, 3, { allow: ["request[s]", "f.a"] }, undefined],
    [2, { kind: "forbid-path", paths: ["{a}", "{b,c}"] }, 3, { paths: ["[{]a}", "[{]b,c}"] }, undefined],
  ])("from %i with %j to %i with %j", (version, check, next, edit, expected) => {
    const scratch = repository(check, { "f/__init__.py": "", "f/a.py": "" }, { version });
    const { reason } = scratch.write(RULESET, rulesetFile({ version: next, check: { ...check, ...edit } })[RULESET]);
    expect(reason).toEqual(expected && expect.stringMatching(expected));
  });

  test("may let each follow its files, but not make other groups of them", () => {
    const check = { kind: "independence", each: "f/{n}/*" };
    const scratch = repository(check, { "f/a/x.ts": "let a;\n", "f/b/x.ts": "let b;\n" });
    scratch.git("mv", "f", "g");
    const decisionOn = (each) =>
      scratch.write(RULESET, rulesetFile({ version: 3, check: { ...check, each } })[RULESET]).decision;
    expect(["g/{n}/*", "{n}/*"].map(decisionOn)).toEqual(["none", "deny"]);
  });
});

describe("version 3", () => {
  test("approving a rule with captures raises the version, and the old rules mean what they did", () => {
    const check = { kind: "python-import", paths: ["{x}/*"], forbid: ["requests", "f.a", "os", "os.*"] };
    const files = {
      "{x}/a.py": "import requests\nimport requests.adapters\n",
      "y/a.py": "import os\n",
      "f/a/x.py": "",
      "f/b/x.py": "",
    };
    const draft = rule({ kind: "independence", each: "f/{name}/*" }, { id: "apart" });
    const scratch = repository(check, { ...files, "draft.json": JSON.stringify(draft) }, { version: 2 });
    const before = found(scratch);
    scratch.run(["propose", "--file", "draft.json"]);
    expect(scratch.run(["approve", "apart"]).stdout).toContain('is now "request[s]"');
    expect(JSON.parse(scratch.read(RULESET))).toMatchObject({
      version: 3,
      rules: [{ check: { paths: ["[{]x}/*"], forbid: ["request[s]", "f.a", "os", "os.*"] } }, { id: "apart" }],
    });
    expect([before.length, found(scratch)]).toEqual([1, before]);
    expect(scratch.json(["gauge", "--since", "HEAD"]).weakenings).toEqual([]);
  });

  test("a proposal still needs its grounds", () => {
    const { sourceMode: _mode, authority: _authority, ...own } = rule({ kind: "forbid-path", paths: ["a"] });
    const scratch = repository(undefined, { "draft.json": JSON.stringify(own) });
    expect(scratch.run(["propose", "--file", "draft.json"]).text).toMatch(/sourceMode: is missing; a proposal must/);
    expect(
      scratch.put({ [RULESET]: JSON.stringify(ruleset({ version: 3, rules: [own] })) }).run(["validate"]).status,
    ).toBe(0);
  });

  test("is what init writes", () => {
    const scratch = new Scratch({ "a.py": "" });
    scratch.run(["init"]);
    expect(JSON.parse(scratch.read(RULESET)).version).toBe(3);
  });

  test("the map has the groups of each", () => {
    const scratch = repository(
      { kind: "independence", each: "f/{n}/*" },
      { "f/a/x.ts": "", "f/b/x.ts": "", "kit.ts": "" },
    );
    scratch.run(["map", "--output", "map.html"]);
    expect(scratch.read("map.html")).toMatch(/"kind":"groups","name":"the-rule","groups":\[\{"name":"f\/a\/\*"/);
  });
});
