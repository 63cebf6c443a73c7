import fc from "fast-check";
import { expect, test } from "vitest";
import * as features from "../../../../test/support/feature-world.ts";
import { breaches, sweepOf } from "../../../../test/support/memory.ts";

const V3 = { version: 3 };

// Without a name in these it is one ban, and each file that it covers answers for itself.
const bindsNames = ({ forbid, allow }) => `${forbid}${allow}`.includes("{name}");

test("a rule with captures finds what it would if it were written out for each name", async () => {
  const { fields } = features;
  let [found, chains] = [0, 0];
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(features.independence, features.ban.filter(bindsNames)),
      features.tree,
      async (check, files) => {
        const expected = [];
        for (const each of features.spelledOut(check)) expected.push(...(await breaches(each, files, fields)));
        expect((await breaches(check, files, fields)).sort()).toEqual(expected.sort());
        found += expected.length;
        chains += (await sweepOf({ ...fields, check }, files)).violations.filter(
          ({ chain }) => chain?.length > 1,
        ).length;
      },
    ),
    { seed: 18, numRuns: 600 },
  );
  expect([found > 500, chains > 20]).toEqual([true, true]);
});

test("captured text is literal, and a pattern with a capture is not tried on the basename", async () => {
  const check = {
    kind: "require-location",
    paths: ["app/{page}/*.css"],
    allowed: ["app/{page}/{page}.css", "{_}.css"],
  };
  const files = { "app/[id]/[id].css": "", "app/[id]/i.css": "", "app/a/a.css": "" };
  const { violations } = await sweepOf({ ...V3, check }, files);
  expect(violations).toMatchObject([
    { path: "app/[id]/i.css", detail: expect.stringMatching(/app\/\[id\]\/\[id\].css/) },
  ]);
});

test("a chain between groups is found behind a file that reaches the importer's own group too", async () => {
  const files = {
    "f/a/x.ts": 'import "../../kit";',
    "f/b/x.ts": "",
    "f/c/x.ts": "",
    "kit.ts": 'import "./f/a/x"; import "./more";',
    "more.ts": 'import "./f/a/x"; import "./f/b/x"; import "./f/c/x";',
  };
  expect(await breaches({ kind: "independence", each: "f/{name}/*" }, files, V3)).toEqual([
    "f/a/x.ts:1 f/b/x",
    "f/a/x.ts:1 f/c/x",
  ]);
});

test("each may have several patterns, and several captures", async () => {
  const files = { "p/a/one.py": "import p.a.two, p.b.one\nimport p.a.one.part", "p/a/two/x.py": "", "p/b/one.py": "" };
  const check = { kind: "independence", each: ["p/{area}/{name}/*", "p/{area}/{name}.py"] };
  expect(await breaches(check, files, V3)).toEqual(["p/a/one.py:1 p.a.two", "p/a/one.py:1 p.b.one"]);
});

test.each([
  [2, "requests", "import requests.adapters", 0],
  [3, "requests", "import requests.adapters", 1],
  [3, "requests", "from requests.adapters import Retry", 1],
  [3, "requests", "import requests_mock", 0],
  [3, "django.db", "import django.db.models", 1],
  [3, "request[s]", "import requests.adapters", 0],
  [3, "shop", "import shop.db", 0],
  [3, "<stdlib>", "import os.path", 1],
  [3, "<stdlib>", "import shop.db, attrs", 0],
  [2, "<stdlib>", "import os", 0],
])("under version %i, %s on `%s`", async (version, pattern, content, count) => {
  const files = { "a.py": content, "shop/__init__.py": "", "shop/db.py": "" };
  expect(
    await breaches({ kind: "python-import", paths: ["a.py"], forbid: [pattern] }, files, { version }),
  ).toHaveLength(count);
});

const adviceOn = async (check, path, content) => {
  const files = { "src/db/pool.ts": "", "apps/mail/models.py": "", "apps/mail/api.py": "", [path]: content };
  const fields = { ...V3, aliases: [{ from: "@/*", to: "src/*" }], check: { paths: [path], ...check } };
  const [{ detail, next }] = (await sweepOf(fields, files)).violations;
  return `${detail}. ${next}`;
};

test.each([
  [["src/db/*"], ["src/db/read.ts"], "../db/pool", /Use src\/db\/read.ts instead/],
  [["src/db/*"], ["src/db/api/*"], "../db/pool", /Use src\/db\/api\/\* instead/],
  [["src/db/*", "pg"], ["src/db/read.ts"], "pg", /Remove the import/],
  [["src/*"], ["src/ui/*", "src/kit/*"], "../db/pool", /Remove the import/],
  [["lodash"], ["lodash/fp", "zod"], "lodash", /Use lodash\/fp instead/],
  [["../*"], [], "../db/pool", /the spelling `..\/db\/pool`.*Import src\/db\/pool.ts by another specifier/],
  [["@/db/*"], [], "@/db/pool", /the spelling.*If it is about using that file, remove the import/],
  [["@/db/*", "src/db/*"], [], "@/db/pool", /`src\/db\/pool.ts` may not be imported here/],
])("forbid %j and allow %j advise on %s", async (forbid, allow, specifier, expected) => {
  expect(await adviceOn({ kind: "js-import", forbid, allow }, "src/ui/a.ts", `import "${specifier}";`)).toMatch(
    expected,
  );
});

test("an importer's own folder is no way into another", async () => {
  const check = { kind: "python-import", paths: ["apps/{app}/*"], forbid: ["apps.*"] };
  const on = (allow) => adviceOn({ ...check, allow }, "apps/shop/views.py", "import apps.mail.models");
  expect(await on(["apps.{app}.*"])).toMatch(/Remove the import/);
  expect(await on(["apps.{app}.*", "apps.{_}.api"])).toMatch(/Use apps.\*.api instead/);
});

test.each([
  [{ kind: "js-import", paths: ["ui/*"], forbid: ["pg"], indirect: true }, "ui/a.ts:1 pg"],
  [{ kind: "layers", layers: [["db/*"], ["ui/*"]] }, "ui/a.ts:1 db/a"],
  [{ kind: "no-cycles", paths: ["*"] }, "act.ts:2 act.ts -> ui/a.ts ui/a.ts -> act.ts"],
])("stopAt ends a chain of %j", async (check, without) => {
  const files = {
    "ui/a.ts": 'import "../act";',
    "act.ts": `'use server';\nimport "./ui/a";\nimport "pg";\nimport "./db/a";`,
  };
  expect(await breaches(check, files, V3)).toEqual([without]);
  expect(await breaches({ ...check, stopAt: ["use server"] }, files, V3)).toEqual([]);
});
