import { expect, onTestFinished, test, vi } from "vitest";
import { noPrint, rule } from "../../../../test/support/rules.ts";
import { MANY_FILES, project } from "../../../../test/support/scratch.ts";
import { gaugeProject } from "../../../node/src/gauge.ts";
import { openProject } from "../../../node/src/index.ts";
import { isSlowToList } from "../git/index-file.ts";

/** A repository large enough for lehre to go ahead of git. */
async function large(fields, files = {}) {
  const scratch = project({ version: 2, ...fields }, { ...MANY_FILES, ...files }).commit();
  expect(isSlowToList(scratch.root)).toBe(true);
  return { scratch, library: await openProject(scratch.root) };
}

test.each([true, false])("a sweep sees files come and go behind its guess (cache: %s)", async (cache) => {
  const { scratch, library } = await large({ check: noPrint }, { "a.py": "print(1)\n" });
  const found = async (options) => {
    const report = await library.gauge({ cache, ...options });
    return [...report.violations, ...report.unevaluated_files].map(({ path }) => path);
  };
  expect([await found(), await found()]).toEqual([["a.py"], ["a.py"]]);
  scratch.put({ "new/b.py": "print(1)\n" });
  expect(await found({ files: ["new/*.py"] })).toEqual(["new/b.py"]);
  scratch.put({ "a.py": null });
  expect(await found()).toEqual(["new/b.py"]);
  scratch.put({ ".gitignore": "new" });
  expect(await found()).toEqual([]);
});

test.each([{}, { cache: false }, { since: "HEAD" }])(
  "gaugeProject sweeps as an opened project does: %j",
  async (options) => {
    const { scratch, library } = await large({ check: noPrint }, { "a.py": "print(1)\n" });
    scratch.put({ "b.py": "print(1)\n" });
    const report = await gaugeProject(scratch.at("data"), options);
    expect(report.violations.at(-1).path).toBe("b.py");
    expect(report).toEqual(await library.gauge(options));
  },
);

test("a write sees files come and go too", async () => {
  const check = { kind: "layers", layers: [["web/*"], ["store/*"]] };
  const { scratch, library } = await large({ check }, { "web/page.py": "", "kit/glue.py": "" });
  const isAllowed = async () =>
    (await library.checkWrite([{ path: "kit/glue.py", content: "import web.page" }])).allowed;
  expect([await isAllowed(), await isAllowed()]).toEqual([true, true]);
  scratch.put({ "store/rows.py": "import kit.glue" });
  expect([await isAllowed(), await isAllowed()]).toEqual([false, false]);
  scratch.put({ "store/rows.py": null });
  expect(await isAllowed()).toBe(true);
});

test("in a sparse checkout, a file that is not checked out is no new file that nothing imports", () => {
  const files = { "web/page.py": "import store.rows\n", "store/rows.py": "import os\n" };
  const scratch = project({ version: 2, check: { kind: "no-cycles", paths: ["*"] } }, files).commit();
  scratch.git("sparse-checkout", "set", ".lehre", "web");
  expect(scratch.write("store/rows.py", "import web.page\n").reason).toContain("cycle of 2 files");
});

test("git's listing needs no place for temporary files", async () => {
  const { scratch } = await large({ check: noPrint });
  scratch.put({ "a.py": "print(1)\n", "b.py": "print(1)\n", ".git/info/exclude": "b.py" });
  vi.stubEnv("TMPDIR", scratch.at("nowhere"));
  onTestFinished(() => vi.unstubAllEnvs());
  const { violations } = await (await openProject(scratch.root)).gauge();
  expect(violations.map(({ path }) => path)).toEqual(["a.py"]);
});

test("a linter runs once, and on the real files", async () => {
  const command = [process.execPath, "-e", "fs.appendFileSync('.git/calls', process.argv.slice(1) + ';')"];
  const { scratch, library } = await large(
    { rules: [rule({ kind: "linter", paths: ["*.py"], command })] },
    { "a.py": "" },
  );
  scratch.put({ "b.py": "" });
  await library.gauge();
  expect(scratch.read(".git/calls")).toMatch(/^\S*a.py,\S*b.py;$/);
});

test("a tracked file is judged although a pattern ignores it, and an untracked namesake is not", async () => {
  const scratch = project({ check: noPrint }, { "lib/made.py": "" })
    .commit()
    .put({ ".gitignore": "made.py", "made.py": "" });
  expect(["lib/made.py", "made.py"].map((path) => scratch.write(path, "print(1)").decision)).toEqual(["deny", "none"]);
});
