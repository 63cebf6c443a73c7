import { expect, test } from "vitest";
import { project } from "../../../../test/support/scratch.ts";
import { openProject } from "../../../node/src/index.ts";

const check = { kind: "python-import", paths: ["app/*"], forbid: ["plugins.*"] };

/** A project whose manifests are remembered, and a way to ask whether `app` may import `billing`. */
async function listed() {
  const scratch = project({ version: 2, check }, { "app/main.py": "", "plugins/README": "" }).commit();
  const library = await openProject(scratch.root);
  const mayImport = async (path = "app/main.py") =>
    (await library.checkWrite([{ path, content: "import billing\n" }])).allowed;
  expect([await mayImport(), scratch.has(".lehre/cache/manifests")]).toEqual([true, true]);
  return { scratch, library, mayImport };
}

const billingIn = (folder) => ({ [`${folder}/billing/pyproject.toml`]: "", [`${folder}/billing/billing.py`]: "" });

test("a new import far from all that is forbidden needs no listing", async () => {
  const { scratch, mayImport } = await listed();
  // A listing would add the new manifest to this file.
  const stale = scratch.read(".lehre/cache/manifests");
  scratch.put({ "elsewhere/pyproject.toml": "" });
  expect([await mayImport(), await mayImport("app/new.py")]).toEqual([true, true]);
  expect(scratch.read(".lehre/cache/manifests")).toBe(stale);
});

test("a source root that appears behind lehre's back counts at once", async () => {
  const { scratch, mayImport } = await listed();
  scratch.put(billingIn("plugins"));
  expect([await mayImport(), await mayImport("app/new.py")]).toEqual([false, false]);
});

test.each([
  ["git has added them", ({ scratch }) => scratch.git("add", "-A")],
  ["a sweep has seen them", ({ library }) => library.gauge()],
])("two new roots, one inside the other, count once %s", async (_, notice) => {
  const world = await listed();
  world.scratch.put({ "shop/pyproject.toml": "", ...billingIn("shop/plugins") });
  await notice(world);
  expect(await world.mayImport()).toBe(false);
});
