import { expect, test } from "vitest";
import { loaded } from "../../../../test/support/memory.ts";
import { noPrint, noStore, rule } from "../../../../test/support/rules.ts";
import { editWeakenings } from "./ruleset.ts";

const lint = (command, more) => rule({ kind: "linter", paths: ["*"], command }, { id: "lint", ...more });
const unit = (id, more) => ({ id, paths: [`${id}/*`], ...more });

function weakeningsOf(change) {
  const old = {
    mode: "greenfield",
    rules: [
      rule({ ...noStore, allow: ["a"] }),
      rule(noPrint, { id: "tip", severity: "advisory" }),
      lint(["ruff"], { severity: "advisory" }),
    ],
    units: [unit("core", { must_not_know: ["x"] }), unit("web", { depends_on: ["core"] })],
  };
  const next = structuredClone(old);
  change(next);
  return editWeakenings(loaded(old).value, loaded(next).value).map(({ message }) => message);
}

test.each([
  ["rule the-rule is removed", (r) => r.rules.shift()],
  ["rule the-rule is lowered to advisory", (r) => Object.assign(r.rules[0], { severity: "advisory" })],
  [
    "rule the-rule changes from python-import to python-construct",
    (r) => Object.assign(r.rules[0], { check: noPrint }),
  ],
  ['rule the-rule loses "src/web/*" from paths', (r) => r.rules[0].check.paths.fill("*.py")],
  ['rule the-rule gains "b" in allow', (r) => r.rules[0].check.allow.push("b")],
  ['rule lint would make lehre run a new command, ["ruff","--fix"]', (r) => r.rules[2].check.command.push("--fix")],
  ["unit web is removed", (r) => r.units.pop()],
  ["unit web changes its depends_on", (r) => r.units[1].depends_on.pop()],
  ["unit core changes its paths", (r) => r.units[0].paths.push("web/*")],
  ['unit core loses "x" from must_not_know', (r) => r.units[0].must_not_know.pop()],
  ["another unit is put before core, and could take its files", (r) => r.units.unshift(unit("all"))],
  ["the mode changes from greenfield to brownfield", (r) => Object.assign(r, { mode: "brownfield" })],
])("%s", (expected, change) => {
  expect(weakeningsOf(change)).toEqual([expected]);
});

test.each([
  ["more paths and modules", (r) => r.rules[0].check.paths.unshift("a/*") && r.rules[0].check.forbid.push("b")],
  ["fewer exceptions", (r) => r.rules[0].check.allow.pop()],
  ["new prose", (r) => Object.assign(r.rules[0], { rationale: "Better.", title: "T" })],
  ["rules in another order", (r) => r.rules.reverse()],
  ["an advisory rule dropped", (r) => r.rules.splice(1, 1)],
  ["a linter made blocking", (r) => Object.assign(r.rules[2], { severity: "blocking" })],
  ["a unit at the end", (r) => r.units.push(unit("cli"))],
])("%s is no weakening", (_name, change) => {
  expect(weakeningsOf(change)).toEqual([]);
});
