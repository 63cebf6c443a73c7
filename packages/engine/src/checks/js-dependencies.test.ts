import { expect, test } from "vitest";
import { sweepOf } from "../../../../test/support/memory.ts";

const json = JSON.stringify;
const FILES = {
  "package.json": json({
    workspaces: ["*"],
    dependencies: { zod: "4" },
    devDependencies: { vitest: "3", "@types/estree": "1" },
  }),
  "app/package.json": json({ name: "app", peerDependencies: { react: "19" } }),
  "kit/package.json": json({ name: "kit", dependencies: { pg: "8" } }),
  "kit/index.ts": "",
};

test.each([
  [
    'import "zod/v4"; import "react"; import "node:fs"; import "./later"; import "app/a"; import "bun:test";',
    "forbid",
    undefined,
  ],
  ['import "vitest";', "allow", undefined],
  ['import "vitest";', "forbid", "`vitest` is only among the devDependencies of package.json"],
  ['import { Mock } from "vitest"; let a: Mock;', "forbid", undefined],
  ['import type { Node } from "estree";', "forbid", undefined],
  ['import "estree";', "allow", "package.json declares only the types of `estree`"],
  ['import "pg";', "allow", "app/package.json does not declare `pg`"],
  ['import "kit";', "allow", "app/package.json does not declare `kit`"],
  ['import type { A } from "@made/up/deep";', "allow", "app/package.json does not declare `@made/up`"],
])("`%s` with dev %s", async (content, dev, expected) => {
  const check = { kind: "js-dependencies", paths: ["app/*"], dev };
  const { violations, unevaluated_files } = await sweepOf({ version: 3, check }, { ...FILES, "app/a.ts": content });
  expect([violations.map(({ detail }) => detail), unevaluated_files]).toEqual([expected ? [expected] : [], []]);
});

test("a name that a missing preset could explain is not evaluated, and an alias is no package", async () => {
  const files = {
    ...FILES,
    "tsconfig.json": json({ extends: "preset" }),
    "app/a.ts": 'import "@/db";\nimport "db/pool";',
  };
  const report = await sweepOf({ version: 3, check: { kind: "js-dependencies", paths: ["app/*"] } }, files);
  expect(report).toMatchObject({ violations: [], unevaluated_files: [{ line: 2 }] });
});
