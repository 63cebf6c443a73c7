import { expect, test } from "vitest";
import { breaches } from "../../../../test/support/memory.ts";

test("any file at a matching path is a finding, except lehre's own", async () => {
  const files = { "a/utils.py": "", "a/util.py": "", "data/.x.json": "", ".lehre/ruleset.json": "" };
  const found = await breaches({ kind: "forbid-path", paths: ["utils.py", "*.json"] }, files);
  expect(found).toEqual(["a/utils.py path", "data/.x.json path"]);
});
