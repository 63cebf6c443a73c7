import { expect, test } from "vitest";
import { unitOwner, unitState } from "./order.ts";

const unit = (id, paths, ...depends_on) => ({ id, paths, depends_on, must_not_know: [] });
const units = [
  unit("types", ["src/core/types.py"]),
  unit("core", ["src/core/*"], "types"),
  unit("web", ["src/web/*"], "core"),
];

test("the first unit that matches owns a file", () => {
  const owners = ["src/core/types.py", "src/core/a.py", "README.md"].map(unitOwner(units));
  expect(owners.map((owner) => owner?.id)).toEqual(["types", "core", undefined]);
});

test("an indirect dependency blocks too", () => {
  expect(units.map((each) => unitState(each, units, new Set(["core"])))).toEqual([
    { id: "types", validated: false, blocked_by: [], state: "ready" },
    { id: "core", validated: true, blocked_by: ["types"], state: "validated" },
    { id: "web", validated: false, blocked_by: ["types"], state: "blocked" },
  ]);
});
