import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { expect, test } from "vitest";
import { BAD, noPrint, noStore, rule, ruleset, shop, VIEW } from "./support/rules.ts";
import { LEHRE, project } from "./support/scratch.ts";

const BASELINE = ".lehre/baseline.json";
const legacy = (files) => project({ check: noStore }, { ...shop, [VIEW]: BAD + BAD, ...files });

test("it records counts without lines, and a sweep then fails only on others", () => {
  const scratch = legacy();
  expect(scratch.run(["baseline"])).toMatchObject({
    status: 0,
    stdout: "The baseline has 2 findings: 2 added, 0 removed.\n",
  });
  expect(scratch.read(BASELINE)).toBe(`{
  "version": 1,
  "findings": [
    { "path": "src/web/view.py", "rule": "the-rule", "subject": "src.store.rows", "count": 2 }
  ]
}
`);
  scratch.put({ [VIEW]: `x = 1\nfrom ..store import rows\n\n${BAD}` });
  expect(scratch.run(["gauge"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 known in the baseline"),
  });
  expect(scratch.json(["gauge", "--no-baseline"]).violations).toHaveLength(2);
  expect(scratch.put({ [VIEW]: BAD.repeat(3) }).json(["gauge"])).toMatchObject({
    passed: false,
    violations: [{ line: 3 }],
  });
});

test("pruning drops what is fixed, keeps what it could not judge, and adds nothing", () => {
  const scratch = legacy({ "src/web/b.py": BAD });
  scratch.run(["baseline", "--prune"]);
  expect(scratch.has(BASELINE)).toBe(false);
  scratch.run(["baseline"]);
  expect(scratch.json(["gauge", "src/web/b.py"]).baseline).toEqual({ known: 1, fixed: 0 });
  scratch.put({ [VIEW]: BAD, "src/web/b.py": "(", "src/web/c.py": BAD });
  expect(scratch.run(["gauge"]).stdout).toContain(
    "1 finding in the baseline is fixed or moved: run `lehre baseline --prune`",
  );
  expect(scratch.json(["baseline", "--prune"])).toMatchObject({ total: 2, added: 0, removed: 1 });
  expect(JSON.parse(scratch.read(BASELINE)).findings.map(({ path }) => path)).toEqual(["src/web/b.py", VIEW]);
});

test("what was not evaluated cannot be recorded", () => {
  const scratch = legacy({ "src/web/open.py": "x = (" });
  expect(scratch.run(["baseline"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("not evaluated src/web/open.py"),
  });
  expect(scratch.json(["gauge"])).toMatchObject({ passed: false, violations: [] });
});

test("closing a unit honours it", () => {
  const scratch = project({ check: noPrint, units: [{ id: "all", paths: ["*.py"] }] }, { "a.py": "print(1)" });
  const closes = () => scratch.run(["close", "all"]).status;
  expect([closes(), scratch.run(["baseline"]).status, closes()]).toEqual([1, 0, 0]);
});

test.each([
  ["", /the file is empty/],
  ['{"version": 1, "findings": [{"path": "a"', /ends too early/],
  ["<<<<<<< HEAD\n", /merge conflict/],
  ['{"version": 1}', /findings/],
  ['{"version": 2, "findings": []}', /newer lehre/],
])("the damaged baseline %j is an error, never an empty one", (text, cause) => {
  const scratch = legacy({ [BASELINE]: text });
  for (const args of [["gauge"], ["baseline"], ["baseline", "--prune"]]) {
    expect(scratch.run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
  expect(scratch.read(BASELINE)).toBe(text);
  expect(scratch.write("src/web/new.py", BAD).reason).toContain("the baseline cannot be used");
  expect(scratch.write(VIEW, BAD).decision).toBe("none");
});

const many = Object.fromEntries(
  Array.from({ length: 400 }, (_, index) => [`src/web/m${index}.py`, `${BAD}print(${index})\n`]),
);
const busy = () =>
  project({ rules: [rule(noStore), rule(noPrint, { id: "no-print" })] }, { ...shop, ...many }).commit();

function started(scratch, args, input = "") {
  const child = spawn(process.execPath, [LEHRE, ...args], {
    cwd: scratch.root,
    env: scratch.env,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.stdin.end(input);
  return { child, status: once(child, "exit").then(([status]) => status) };
}

test("twenty hooks, two sweeps and a recording at once leave every stored file whole", async () => {
  const scratch = busy();
  scratch.run(["baseline"]);
  const recorded = scratch.read(BASELINE);
  scratch.put({ ".lehre/cache": null });
  const write = (index) => ({
    tool_name: "Write",
    tool_input: { file_path: `src/web/n${index}.py`, content: index % 2 ? BAD : `import m${index}` },
  });
  const events = [
    ...Array.from({ length: 20 }, (_, index) => write(index)),
    { hook_event_name: "SessionStart" },
    { hook_event_name: "SessionStart" },
  ];
  const runs = [
    ...events.map((event) => started(scratch, ["hook"], JSON.stringify(event))),
    ...["gauge", "gauge", "baseline"].map((command) => started(scratch, [command])),
  ];
  expect(await Promise.all(runs.map(({ status }) => status))).toEqual(
    runs.map((_, index) => (index < 20 && index % 2 ? 2 : 0)),
  );
  expect(scratch.read(BASELINE)).toBe(recorded);
  expect(scratch.json(["gauge", "--no-baseline"])).toEqual(scratch.json(["gauge", "--no-baseline", "--no-cache"]));
});

test.each([".lehre", ".lehre/cache"])(
  "a process killed as it writes into %s leaves the old file or the new one",
  async (folder) => {
    const scratch = busy();
    scratch.run(["baseline"]);
    const recorded = scratch.read(BASELINE);
    for (let round = 0; round < 4; round++) {
      scratch.put({ "src/web/m0.py": `${BAD}print(0)\n# ${round}\n` });
      const { child, status } = started(scratch, ["baseline"]);
      const watcher = watch(scratch.at(folder), () => child.kill("SIGKILL"));
      await status;
      watcher.close();
      expect(scratch.read(BASELINE)).toBe(recorded);
      expect(scratch.json(["gauge"])).toMatchObject({ passed: true, baseline: { known: 800 } });
    }
  },
);

test("pruning follows a rename, also a committed one", () => {
  const scratch = legacy();
  scratch.run(["baseline"]);
  scratch.commit().git("mv", VIEW, "src/web/page.py");
  expect(scratch.commit().json(["baseline", "--prune"])).toMatchObject({ total: 2, removed: 0 });
  expect(scratch.json(["gauge"]).passed).toBe(true);
});

test("neither another ruleset nor a sparse checkout makes findings look fixed", () => {
  const scratch = legacy({ "other.json": JSON.stringify(ruleset()) });
  scratch.run(["baseline"]);
  const recorded = scratch.read(BASELINE);
  scratch.run(["baseline", "--ruleset", "other.json"]);
  scratch.commit().git("sparse-checkout", "set", ".lehre", "src/store");
  scratch.run(["baseline", "--prune"]);
  expect(scratch.read(BASELINE)).toBe(recorded);
  expect(scratch.run(["gauge"]).stdout).toContain("it is not checked out");
});

test("a knot counts once wherever findings are counted", () => {
  const files = { "a.py": "import b, c\n", "b.py": "import a, c\n", "c.py": "import a\n" };
  const scratch = project({ version: 2, check: { kind: "no-cycles", paths: ["*.py"] } }, files);
  expect(scratch.json(["gauge"]).violations).toHaveLength(1);
  expect(scratch.run(["baseline"]).stdout).toContain("has 1 finding, in 5 entries");
  expect(scratch.json(["gauge"]).baseline.known).toBe(1);
});
