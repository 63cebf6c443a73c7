import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { noPrint } from "./support/rules.ts";
import { LEHRE, project } from "./support/scratch.ts";

/** A copy of the command that has never run, and a project for it. */
function installation() {
  const scratch = project({ check: noPrint });
  const dist = join(scratch.home, "lehre/dist");
  cpSync(dirname(LEHRE), dist, { recursive: true, filter: (path) => !path.endsWith(".v8") });
  let calls = 0;
  function write(file_path) {
    const tool_input = { file_path, content: `print(name${calls++})\n` };
    const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: scratch.root, tool_name: "Write", tool_input });
    const { status, stderr } = spawnSync(process.execPath, [join(dist, "lehre.cjs"), "hook"], {
      input,
      env: scratch.env,
    });
    return [status, /`print` may not/.test(`${stderr}`)];
  }
  const check = () => expect([...write("README.md"), ...write("a.py")]).toEqual([0, false, 2, true]);
  const caches = () => readdirSync(dist).flatMap((name) => (name.endsWith(".v8") ? [join(dist, name)] : []));
  return { check, caches };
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
