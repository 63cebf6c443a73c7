import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { noPrint, WHY } from "./support/rules.ts";
import { project, REPOSITORY, Scratch } from "./support/scratch.ts";

test("the demo shows a denial, a unit closed and a clean sweep", () => {
  const output = execFileSync(process.execPath, [join(REPOSITORY, "examples/demo.mjs")], { encoding: "utf8" });
  expect(output).toMatch(/build-order.*domain is closed.*api-knows-no-storage.*the write lands.*Passed/s);
});

test("the custom integration saves only what is allowed", () => {
  const scratch = project({ check: noPrint });
  const save = (path, input) =>
    spawnSync(process.execPath, [join(REPOSITORY, "examples/guarded-write.mjs"), path], {
      cwd: scratch.root,
      input,
      encoding: "utf8",
    });
  expect(save("a.py", "print(1)")).toMatchObject({ status: 1, stderr: expect.stringContaining(WHY) });
  expect([save("b/c.py", "x = 1").status, scratch.has("a.py"), scratch.read("b/c.py")]).toEqual([0, false, "x = 1"]);
});

test("the example in memory sweeps and judges writes, in a folder that is no project", () => {
  const { root } = new Scratch();
  const example = join(REPOSITORY, "examples/in-memory.mjs");
  expect(execFileSync(process.execPath, [example], { cwd: root, encoding: "utf8" })).toMatch(
    /^sweep: src\/ui\/old.ts\n.*src\/ui\/cart.ts:1:1 blocking \[ui-knows-no-db\].*\nallowed: true\n$/s,
  );
  expect(readdirSync(root)).toEqual([]);
});

test("a line of work goes from open to close", () => {
  const output = execFileSync(process.execPath, [join(REPOSITORY, "examples/line-of-work.mjs")], { encoding: "utf8" });
  expect(output).toMatch(
    /paid too much.*no in-scope item.*S2 .*no live claim.*C2 One payment.*closed the line.*write lands/s,
  );
});
