import { copyFileSync, renameSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { project, rulesetFile } from "../../../../test/support/scratch.ts";
import { listProject } from "../files/swept.ts";
import { startSearch } from "../git/search.ts";
import { guessListing } from "./guess.ts";

const realFiles = async (...call) => (await (await guessListing(...call)).real).files;

/** The tracked files are cached only once the index's time stamp is in the past. */
async function withTrackedCached(scratch, folder = ".") {
  while (!scratch.has(`${folder}/.lehre/cache/tracked`))
    await sleep(30).then(() => realFiles(scratch.at(folder), true));
}

test("whatever happens to the files and the index, the real listing is that of one plain call of git", async () => {
  const paths = ["a.py", "in/b.py", "in/t\tab.py", "in/.lehre/ruleset.json", "out/c.py"];
  const scratch = project({}, Object.fromEntries(paths.slice(0, 3).map((path) => [path, ""]))).commit();
  await withTrackedCached(scratch);
  const steps = [
    ...paths.flatMap((path) => [
      () => scratch.put({ [path]: "" }),
      () => scratch.put({ [path]: null }),
      () => scratch.git("rm", "-qf", "--cached", "--ignore-unmatch", path),
    ]),
    () => scratch.git("add", "-A"),
    () => scratch.git("reset", "-q", "--hard"),
    () => scratch.put({ ".git/info/exclude": "in/" }),
    () => scratch.put({ ".git/info/exclude": "" }),
  ];
  const guesses = { right: 0, wrong: 0 };
  for (const [step, waits] of fc.sample(fc.tuple(fc.constantFrom(...steps), fc.boolean()), { seed: 5, numRuns: 80 })) {
    step();
    if (waits) await sleep(25);
    const { guess, real } = await guessListing(scratch.root, true);
    expect(await real).toEqual(await listProject(scratch.root));
    guesses[guess === (await real) ? "right" : "wrong"]++;
  }
  expect(Math.min(guesses.right, guesses.wrong)).toBeGreaterThan(10);
});

test("a new file costs one wrong guess, and the tracked files are not asked for again", async () => {
  const scratch = project({}).commit();
  await withTrackedCached(scratch);
  const written = () => statSync(scratch.at(".lehre/cache/tracked")).ctimeMs;
  const before = written();
  scratch.put({ "new.py": "" });
  const hasIt = async () => {
    const { guess, real } = await guessListing(scratch.root, true);
    return [guess, await real].map(({ files }) => files.includes("new.py"));
  };
  expect([await hasIt(), await hasIt(), written()]).toEqual([[false, true], [true, true], before]);
});

test("a file that is added to the index during the search is listed", async () => {
  const scratch = project({}).commit();
  const search = startSearch(scratch.root, true);
  await Promise.all([search.tracked, search.differences]);
  scratch.put({ "late.py": "" }).git("add", "late.py");
  expect(await realFiles(scratch.root, true, search)).toContain("late.py");
});

test("a project that was moved with its cache is listed where it is now", async () => {
  const scratch = project({}, { "old/.lehre/ruleset.json": rulesetFile({})[".lehre/ruleset.json"], "old/a.py": "" });
  await withTrackedCached(scratch.commit(), "old");
  renameSync(scratch.at("old"), scratch.at("new"));
  scratch.put({ "new/a.py": null });
  expect(await realFiles(scratch.at("new"), true)).toEqual([".lehre/ruleset.json"]);
});

test("another index, as in a commit hook, is not taken for the cached one", async () => {
  const scratch = project({}, { "a.py": "" }).commit();
  copyFileSync(scratch.at(".git/index"), scratch.at(".git/other"));
  scratch.git("rm", "-q", "--cached", "a.py");
  await withTrackedCached(scratch);
  vi.stubEnv("GIT_INDEX_FILE", scratch.at(".git/other"));
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await realFiles(scratch.root, true)).toContain("a.py");
});

test("a search that is stopped ends, and is not run again", async () => {
  const search = startSearch(project({}).commit().root, false);
  search.stop();
  const { status, stdout } = await search.differences;
  expect([status, stdout.length]).toEqual([null, 0]);
});
