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

const reopened = ({ root }) => openProject(root).then((opened) => opened.gauge());
test.each([
  ["usage", {}, (opened) => opened.gauge({ staged: true, since: "main" })],
  ["no-project", { ".lehre": null }, reopened],
  ["invalid-ruleset", { ".lehre/ruleset.json": "{" }, reopened],
  ["invalid-file", { ".lehre/baseline.json": "{" }, reopened],
  ["not-found", {}, (opened) => opened.why("src/nowhere", "src.store")],
  ["refused", { ".github/workflows/lehre.yml": "name: mine" }, (opened) => opened.uninstall("github")],
  ["git", {}, (opened) => opened.gauge({ since: "nope" })],
  ["io", { ".github": "a file" }, (opened) => opened.install("github", { action: "a/b@v1" })],
])("an error has the code %s", async (code, files, call) => {
  const scratch = project({ check: noStore }, shop).commit();
  const opened = await openProject(scratch.root);
  scratch.put(files);
  await expect(call(opened)).rejects.toMatchObject({ name: "LehreError", code });
});

test("a path is taken from the working directory, even if --root leads there through a link", () => {
  const scratch = project({ check: noStore }, shop);
  symlinkSync(scratch.root, scratch.at("../link"));
  const args = ["check", "--root", scratch.at("../link"), "web/new.py", "--stdin"];
  expect(scratch.run(args, { cwd: "src", input: BAD }).status).toBe(1);
});
