import { readdirSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { noPrint, noStore, VIEW } from "../../../../test/support/rules.ts";
import { project, rulesetFile } from "../../../../test/support/scratch.ts";
import { openProject } from "../../../node/src/index.ts";

/** A project with one finding, and its cache filled. */
async function warm() {
  const scratch = project({ check: noPrint }, { "a.py": "print(1)\n" }).commit();
  const opened = await openProject(scratch.root);
  const verdicts = async () => [
    (await opened.gauge()).violations.length,
    (await opened.checkWrite([{ path: "b.py", content: "print(1)\n" }])).allowed,
  ];
  // A file is cached only once its time stamp is in the past.
  while (!scratch.has(".lehre/cache/facts")) await sleep(30).then(verdicts);
  return { scratch, verdicts };
}

test("the cache is used, and git does not see it", async () => {
  const { scratch, verdicts } = await warm();
  const stamps = () => statSync(scratch.at(".lehre/cache/facts")).ctimeMs;
  const before = stamps();
  expect(await verdicts()).toEqual([1, false]);
  expect([stamps(), scratch.git("status", "--porcelain")]).toEqual([before, ""]);
});

test("a change that keeps the size and the modification time is seen", async () => {
  const { scratch, verdicts } = await warm();
  const { atime, mtime } = statSync(scratch.at("a.py"));
  scratch.put({ "a.py": "paint(1)\n" });
  utimesSync(scratch.at("a.py"), atime, mtime);
  expect(await verdicts()).toEqual([0, false]);
});

test("facts that were read for one rule do not stand in for those that another needs", async () => {
  const scratch = project({ check: noStore }, { [VIEW]: "print(1)\n" });
  const count = async () => (await (await openProject(scratch.root)).gauge()).violations.length;
  while (!scratch.has(".lehre/cache/facts")) await sleep(30).then(count);
  expect(await count()).toBe(0);
  scratch.put(rulesetFile({ check: noPrint }));
  expect(await count()).toBe(1);
});

test.each([
  ["altered", (text) => text.replaceAll("print-call", "bare-except")],
  ["cut short", (text) => text.slice(0, -20)],
  ["emptied", () => ""],
])("a cache that was %s costs no verdict", async (_name, damage) => {
  const { scratch, verdicts } = await warm();
  scratch.put({ ".lehre/cache/facts": damage(scratch.read(".lehre/cache/facts")) });
  expect(await verdicts()).toEqual([1, false]);
});

test("nor does one that cannot be written, and a link there is not followed", async () => {
  const { scratch, verdicts } = await warm();
  scratch.put({ ".lehre/cache": null, "elsewhere/kept": "" });
  symlinkSync("../elsewhere", scratch.at(".lehre/cache"));
  expect([await verdicts(), readdirSync(scratch.at("elsewhere"))]).toEqual([[1, false], ["kept"]]);
});

test("an edited ruleset counts at once", async () => {
  const { scratch, verdicts } = await warm();
  scratch.put({ ".lehre/ruleset.json": scratch.read(".lehre/ruleset.json").replace('"blocking"', '"advisory"') });
  expect(await verdicts()).toEqual([1, true]);
});
