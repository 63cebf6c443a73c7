import { expect, test } from "vitest";
import { noPrint, noStore, rule, shop } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const fields = {
  version: 2,
  exclude: ["vendor/*"],
  units: [
    { id: "store", paths: ["src/store/*"] },
    { id: "web", paths: ["src/web/*"], depends_on: ["store"], owns: "Pages." },
  ],
  rules: [rule(noStore, { fix: "Call a service." }), rule({ ...noPrint, except: ["src/web/*"] }, { id: "no-print" })],
};

test("it tells the unit and the rules of a file that is still to be written", () => {
  expect(project(fields, shop).run(["explain", "new.py"], { cwd: "src/web" }).stdout).toMatchInlineSnapshot(`
    "src/web/new.py

    unit web (blocked): no write passes before store is closed
      owns: Pages.
      depends on: store

    blocking [the-rule] files in src/web/* may not import src.store.*
      why: Layers that touch cannot be changed apart.
      fix: Call a service.
    "
  `);
});

test("it says when nothing governs a file, and refuses what is no file", () => {
  const scratch = project(fields, shop);
  expect(["vendor/a.py", "a.md"].map((path) => scratch.run(["explain", path]).stdout)).toEqual([
    "vendor/a.py: the ruleset excludes it\n",
    "a.md: no unit and no rule covers it\n",
  ]);
  expect(["src", "../a.py"].map((path) => scratch.run(["explain", path]).status)).toEqual([2, 2]);
});
