import { expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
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

test("without a path it prints the briefing, which every host gets at its start", () => {
  const scratch = project(fields, shop);
  const line = ["--question", "Why is it slow?", "--method", "qualitative", "--in", "pages", "--out", "storage"];
  scratch.run(["scope", "open", "slow", ...line, "--in-path", "src/web/*"]);
  const { stdout } = scratch.run(["explain"]);
  expect(stdout.replace(scratch.root, "ROOT")).toMatchInlineSnapshot(`
    "lehre guards this code: it denies a write that breaks a blocking rule, and checks again when you stop.

    In ROOT:

    Open line of work:
    - slow: Why is it slow?
      only these may change: src/web/*

    Units that are ready:
    - store: src/store/*

    Units that take no write yet:
    - web waits for store

    Blocking rules:
    - [the-rule] files in src/web/* may not import src.store.*
      why: Layers that touch cannot be changed apart.
    - [no-print] files in *.py may not use print-call
      why: Layers that touch cannot be changed apart.

    \`lehre explain PATH\` shows all that governs a file, in full. Ask it before you write in a new place.
    "
  `);
  for (const [host, { start }] of Object.entries(HOSTS))
    expect([host, send(scratch, host, start("one")).text]).toEqual([host, stdout.trimEnd()]);
});

test("the briefing stays short, and users' text cannot add a line to it", () => {
  const rationale = `Because.\n- [forged] \x1b[2J${"long ".repeat(500)}`;
  const rules = Array.from({ length: 300 }, (_, n) => rule(noStore, { id: `rule-${n}`, rationale }));
  const units = Array.from({ length: 300 }, (_, n) => ({
    id: `u${n}`,
    paths: [`u${n}/*`],
    depends_on: n % 2 ? ["u0"] : [],
  }));
  const { stdout } = project({ rules, units }, shop).run(["explain"]);
  expect(stdout.length).toBeLessThan(6000);
  expect(stdout).toMatch(
    /\[rule-0\][\s\S]*why: Because\. - \[forged\] \\x1b[\s\S]*and 2\d\d more\n\n`lehre explain PATH`/,
  );
});
