import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { fetchBase, LehreError, openProject } from "../packages/node/src/index.ts";
import { BAD, noStore, shop } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

test.each([
  ["severity must be one of", (opened) => opened.gauge({ severity: "error" })],
  ["which, unless it is a list of ids, must be one of", (opened) => opened.approve({ which: "one" })],
  ["the verdict must be one of", (opened) => opened.review("one", { verdict: "rejected", reason: "No." })],
  ["the target must be one of", (opened) => opened.install("vim")],
  ["by must be one of", (opened) => opened.graph({ by: "package" })],
  ["git does not know nope", (opened) => fetchBase(opened.root, "nope")],
  ["store.rwos names nothing", (opened) => opened.why("src/web", "store.rwos")],
])("a wrong call is refused: %s", async (message, call) => {
  const error = await call(await openProject(project({ check: noStore }, shop).commit().root)).catch(
    (thrown) => thrown,
  );
  expect([error instanceof LehreError, error.message]).toEqual([true, expect.stringContaining(message)]);
});

test("a path is taken from the working directory, even if --root leads there through a link", () => {
  const scratch = project({ check: noStore }, shop);
  symlinkSync(scratch.root, scratch.at("../link"));
  const args = ["check", "--root", scratch.at("../link"), "web/new.py", "--stdin"];
  expect(scratch.run(args, { cwd: "src", input: BAD }).status).toBe(1);
});
