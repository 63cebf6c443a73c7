import { expect, test } from "vitest";
import { type Check, compileCheck } from "./index.ts";

const doc = {
  name: "Ann",
  tags: ["a", "b"],
  rows: [
    { n: 1, mail: "x" },
    { n: 2, mail: "y" },
  ],
};

test.each([
  ["doc.name == 'Bo'", { name: "Ann" }],
  ["len(doc) == 0", "[3 keys]"],
  ["len(doc.name) > 3 and not doc.rows", { name: "[3 characters]", rows: "[2 items]" }],
  ["doc.rows == []", { rows: "[2 items]" }],
  ["doc.rows[-1].n == 0", { rows: ["…", { n: 2 }] }],
  ["all(row.n > 1 for row in doc.rows)", { rows: [{ n: 1 }, { n: 2 }] }],
  ["len([row for row in doc.rows if row.n]) == 0", { rows: [{ n: 1 }, { n: 2 }] }],
  ["'name' not in doc", { name: "…" }],
  ["'b' not in doc.tags", { tags: ["…", "b"] }],
  ["doc == 1", doc],
])("%s reads %j", (source, read) => {
  expect((compileCheck(source, new Map([["doc", null]])) as Check).excerpt("doc", doc)).toEqual(read);
});
