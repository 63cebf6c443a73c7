import { expect, test } from "vitest";
import { chains, modules } from "../../../../test/support/graphs.ts";

const units = [
  { id: "store", paths: ["store/*"], must_not_know: ["flask.*"] },
  { id: "web", paths: ["web/*"], depends_on: ["store"] },
];
const files = {
  ...modules({ "store/a": "web/a flask free", "web/a": "store/a", free: "web/a" }),
  "store/b.ts": 'import "../web/b";',
};

test("a unit imports only its dependencies, in either language, but for what is ignored", async () => {
  expect(await chains({ kind: "unit-boundaries" }, files, { units })).toEqual([
    "store/a:1 web/a",
    "store/a:2 flask",
    "store/b.ts:1 web/b",
  ]);
  const ignore = [
    { from: "store/*", to: "web/*" },
    { from: "a.py", to: "flask.*" },
  ];
  expect(await chains({ kind: "unit-boundaries", ignore }, files, { units })).toEqual([]);
});
