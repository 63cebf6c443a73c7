import { expect, test } from "vitest";
import { breaches } from "../../../../test/support/memory.ts";

test("a covered file must be in an allowed place", async () => {
  const check = { kind: "require-location", paths: ["test_*.py"], allowed: ["tests/*"] };
  const files = { "tests/unit/test_a.py": "", "src/test_b.py": "", "src/b.py": "" };
  expect(await breaches(check, files)).toEqual(["src/test_b.py path"]);
});
