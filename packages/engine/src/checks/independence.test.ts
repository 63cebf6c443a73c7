import { expect, test } from "vitest";
import { chains, modules } from "../../../../test/support/graphs.ts";

test("no group reaches another, and all may share what is in none", async () => {
  const files = modules({ "a/x": "a/y shared b/x", "a/y": "", "b/x": "shared glue", shared: "", glue: "a/y" });
  expect(await chains({ kind: "independence", groups: [["a/*"], ["b/*"]] }, files)).toEqual([
    "a/x:3 b/x",
    "b/x:2 glue:1 a/y",
  ]);
});
