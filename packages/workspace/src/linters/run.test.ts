import { expect, test } from "vitest";
import { Scratch } from "../../../../test/support/scratch.ts";
import { linterRunner } from "./run.ts";

const script = (code) => [process.execPath, "-e", code, "--"];

test("every file reaches the linter once, as an argument that no shell or option parser can mistake", async () => {
  const files = ["-rf.py", "$(x) y.py", ...Array.from({ length: 3000 }, (_, n) => `${"folder/".repeat(12)}${n}.py`)];
  const runs = await linterRunner(new Scratch().root)(
    script("console.log(JSON.stringify(process.argv.slice(1)))"),
    files,
  );
  expect(runs.length).toBeGreaterThan(1);
  expect(runs.flatMap(({ output }) => JSON.parse(output))).toEqual(["./-rf.py", ...files.slice(1)]);
});

test("it runs in the root, and absolute paths come back relative", async () => {
  const code = "console.error(require('path').resolve('a.py') + ':1: X'); process.exit(3)";
  expect(await linterRunner(new Scratch().root)(script(code), ["a.py"])).toEqual([
    { exitCode: 3, output: "\na.py:1: X\n" },
  ]);
});

test.each([
  [["no-such-linter"], /not installed/],
  [["nul\0"], /cannot be started/],
  [script("process.kill(process.pid, 'SIGKILL')"), /killed/],
  [script("setTimeout(() => {}, 60000)"), /did not finish/],
])("%j is a failure, not a verdict", async (command, reason) => {
  expect(await linterRunner(new Scratch().root, 3)(command, ["a.py"])).toEqual([
    { failure: expect.stringMatching(reason) },
  ]);
});

test.each([
  [1000, /did not finish within 1 s/],
  [0, /no time was left/],
])("a deadline in %i ms ends it", async (left, reason) => {
  const { root } = new Scratch();
  expect(await linterRunner(root, 120, Date.now() + left)(script("setTimeout(() => {}, 60000)"), ["a.py"])).toEqual([
    { failure: expect.stringMatching(reason) },
  ]);
});
