import { expect, test } from "vitest";
import { project } from "./support/scratch.ts";

const workspace = {
  "package.json": '{"name": "top", "workspaces": ["packages/*"]}',
  "packages/db/package.json": '{"name": "@acme/db"}',
  "packages/db/src/index.ts": 'import "./internal/pool";',
  "packages/db/src/internal/pool.ts": "",
  "packages/ui/package.json": '{"name": "@acme/ui"}',
  "packages/ui/src/index.ts": "",
};

test.each([
  [{ forbid: ["@acme/db"] }, "../../db/src/index.js", "deny"],
  [{ forbid: ["@acme/db/internal/*"] }, "../../db/src/internal/pool", "deny"],
  [{ forbid: ["@acme/db/internal/*"] }, "../../db/src", "none"],
  [{ forbid: ["@acme/db/*"] }, "@acme/db", "none"],
  [{ forbid: ["@acme/*"] }, "./index", "none"],
  [{ forbid: ["@acme/*"], allow: ["@acme/db"] }, "../../db/src", "none"],
  [{ forbid: ["packages/db/*"], allow: ["@acme/db"] }, "../../db/src", "deny"],
])("under %j, the way round a package's name by %s gives %s", (lists, specifier, decision) => {
  const scratch = project({ version: 2, check: { kind: "js-import", paths: ["packages/ui/*"], ...lists } }, workspace);
  expect(scratch.write("packages/ui/src/a.ts", `import "${specifier}";`).decision).toBe(decision);
});

test("why takes a package's name at either end", () => {
  const scratch = project({}, { ...workspace, "packages/ui/src/index.ts": 'import "../../db/src";' });
  expect(scratch.json(["why", "@acme/ui", "@acme/db"]).chain).toHaveLength(1);
});
