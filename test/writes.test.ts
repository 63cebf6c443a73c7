// What lehre itself writes stays in the project, and is whole.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { noPrint } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const OPEN = "scope open slow --question Why? --method qualitative --in it";
const fresh = () => project({ check: noPrint, units: [{ id: "all", paths: ["*.py"] }] }, { "a.py": "x = 1\n" });

function link(scratch, path, target) {
  mkdirSync(dirname(scratch.at(path)), { recursive: true });
  symlinkSync(scratch.at(target), scratch.at(path));
  return scratch;
}

test.each([
  ["map", ".lehre/map.html", "../outside/mine"],
  ["map", ".lehre/map.html", "../outside/absent"],
  ["map", ".lehre/map.html", ".git/config"],
  ["close all", ".lehre/units", "../outside"],
  ["close all", ".lehre/units/all.done", "../outside/mine"],
  ["baseline", ".lehre/baseline.json", "../outside/mine"],
  [OPEN, ".lehre/lines", "../outside"],
  ["install claude", ".claude/skills", "../outside"],
  ["install codex", ".lehre/hook.cjs", "../outside/mine"],
])("`lehre %s` refuses the link %s to %s, and names it", (command, path, target) => {
  const mine = '{"version": 1, "findings": []}';
  const scratch = link(fresh().put({ "../outside/mine": mine }), path, target).commit();
  expect(scratch.run(command.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${path} is a link`),
  });
  expect([readdirSync(scratch.at("../outside")), scratch.read("../outside/mine")]).toEqual([["mine"], mine]);
  expect(scratch.git("status", "--porcelain")).toBe("");
});

test("the cache does without a link that leads out", () => {
  const scratch = fresh().put({ "../outside/ruleset.json": fresh().read(".lehre/ruleset.json"), ".lehre": null });
  expect(link(scratch, ".lehre", "../outside").run(["gauge"]).status).toBe(0);
  expect(readdirSync(scratch.at("../outside"))).toEqual(["ruleset.json"]);
});

test("a link inside the project costs no file its content, and a shared settings file stays shared", () => {
  const scratch = link(fresh().put({ "shared.json": "{}" }), ".lehre/map.html", "a.py");
  link(scratch, ".codex/hooks.json", "shared.json").run(["map"]);
  scratch.run(["install", "codex"]);
  expect([scratch.read("a.py"), scratch.read("shared.json")]).toEqual(["x = 1\n", expect.stringContaining("lehre")]);
});

test.each([OPEN, "baseline", "map", "close all", "install codex"])(
  "killed in mid-write, `lehre %s` leaves git nothing",
  (command) => {
    const die = 'require("fs").fsyncSync = () => process.kill(process.pid, "SIGKILL");';
    const scratch = fresh().put({ "../die.cjs": die }).commit();
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(scratch.at("../die.cjs"))}` };
    expect(scratch.run(command.split(" "), { env }).status).toBeNull();
    expect([scratch.git("status", "--porcelain", "-uall"), scratch.json(["status"]).lines]).toEqual(["", []]);
    expect(scratch.run(command.split(" ")).status).toBe(0);
  },
);
