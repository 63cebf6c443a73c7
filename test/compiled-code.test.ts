import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BAD_SCRIPTS, noPg, noPrint, rule } from "./support/rules.ts";
import { LEHRE, project, REPOSITORY } from "./support/scratch.ts";

/** A copy of the command that has never run, with the given dependencies, and a project for it. */
function installation(dependencies = []) {
  const scratch = project({ version: 2, rules: [rule(noPrint, { id: "no-print" }), rule(noPg)] });
  const dist = join(scratch.home, "lehre/dist");
  cpSync(dirname(LEHRE), dist, { recursive: true, filter: (path) => !path.endsWith(".v8") });
  const modules = join(dist, "../node_modules");
  mkdirSync(modules);
  const add = (name) => symlinkSync(join(REPOSITORY, "node_modules", name), join(modules, name), "junction");
  dependencies.forEach(add);
  const run = (args, input) =>
    spawnSync(process.execPath, [join(dist, "lehre.cjs"), ...args], {
      input,
      cwd: scratch.root,
      env: scratch.env,
      encoding: "utf8",
    });
  function hook(file_path, content) {
    const tool_input = { file_path, content };
    return run(
      ["hook"],
      JSON.stringify({ hook_event_name: "PreToolUse", cwd: scratch.root, tool_name: "Write", tool_input }),
    );
  }
  let calls = 0;
  function write(path) {
    const { status, stderr } = hook(path, `print(name${calls++})\n`);
    return [status, /`print` may not/.test(stderr)];
  }
  const check = () => expect([...write("README.md"), ...write("a.py")]).toEqual([0, false, 2, true]);
  const caches = () => readdirSync(dist).flatMap((name) => (name.endsWith(".v8") ? [join(dist, name)] : []));
  return { scratch, modules, add, run, hook, check, caches };
}

test("V8 accepts the kept code, so that after a few calls none is written again", () => {
  const { check, caches } = installation();
  const stamps = () => caches().map((file) => [file, statSync(file).ctimeMs]);
  for (let round = 0; round < 3; round++) check();
  const settled = stamps();
  check();
  expect(stamps()).toEqual(settled);
  expect(settled).toHaveLength(1);
});

test.each([
  ["emptied", (file) => truncateSync(file, 0)],
  ["overwritten", (file) => writeFileSync(file, "hook:0\0not code at all, though long enough to have a header")],
])("kept code that is %s changes no verdict, and is made anew", (_, damage) => {
  const { check, caches } = installation();
  check();
  const file = caches().find((path) => path.includes("hook.cjs"));
  for (const each of caches()) damage(each);
  check();
  expect(statSync(file).size).toBeGreaterThan(10_000);
});

test.each(Object.entries(BAD_SCRIPTS))("the parser of %s loads from fresh code and from kept code", (path, content) => {
  const { hook, caches } = installation(["oxc-parser", "flow-parser"]);
  const denial = { status: 2, stderr: expect.stringContaining(`${path}:1:1 blocking [the-rule]`) };
  expect(hook(path, content)).toMatchObject(denial);
  // A slow call keeps no code, and this one is quick.
  hook("README.md", "");
  expect(caches()).toHaveLength(1);
  expect(hook(path, content)).toMatchObject(denial);
});

test("without its native part, the parser's rules are not evaluated and say why, until it is installed", () => {
  const { scratch, modules, add, run, hook } = installation(["flow-parser"]);
  // This is what `npm install --omit=optional` leaves.
  cpSync(join(REPOSITORY, "node_modules/oxc-parser"), join(modules, "oxc-parser"), {
    recursive: true,
    dereference: true,
  });
  scratch.put({ ...BAD_SCRIPTS, "a.py": "print(1)\n" });
  const sweep = () => JSON.parse(run(["gauge", "--json"]).stdout);
  const reason = expect.stringMatching(/oxc-parser, cannot be loaded .*: Cannot find native binding/);
  expect(sweep()).toMatchObject({
    violations: [{ path: "a.py" }],
    unevaluated_files: ["ui/flow.js", "ui/typed.ts"].map((path) => ({ path, reason, rule_ids: ["the-rule"] })),
  });
  expect(run(["gauge", "ui"]).status).toBe(1);
  for (const path of ["ui/new.ts", "ui/typed.ts"])
    expect(hook(path, "export {};\n")).toMatchObject({ status: 2, stderr: reason });

  rmSync(join(modules, "oxc-parser"), { recursive: true });
  add("oxc-parser");
  expect(sweep().violations).toHaveLength(3);
});
