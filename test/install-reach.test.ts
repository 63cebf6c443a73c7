// The ways in which a real agent was seen to skip a hook that is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HOSTS } from "./support/hosts.ts";
import { machine, states, trust } from "./support/machine.ts";
import { BAD, VIEW, WHY } from "./support/rules.ts";
import { REPOSITORY } from "./support/scratch.ts";

const FILES = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  copilot: ".github/hooks/lehre.json",
};
const LOCAL = ".claude/settings.local.json";
const BELOW = { cwd: "src/web" };

function installed(...hosts) {
  const scratch = machine("global").commit();
  for (const host of hosts) scratch.run(["install", host]);
  return scratch;
}

const writes = (scratch, host, options) => states(scratch, host, options)[0];
const sample = (name) => readFileSync(join(REPOSITORY, "test/samples/0.1-hooks", name), "utf8");

function amended(scratch, path, change) {
  const settings = JSON.parse(scratch.read(path));
  change(settings);
  return JSON.stringify(settings);
}

/** Runs the first hook of a settings file. */
function runHook(scratch, path, event, { cwd = ".", env = {} } = {}) {
  const [[group]] = Object.values(JSON.parse(scratch.read(path)).hooks);
  const handler = group.hooks?.[0] ?? group;
  return spawnSync(handler.command ?? handler.bash, {
    shell: true,
    cwd: scratch.at(cwd),
    env: { ...scratch.env, ...env },
    input: JSON.stringify(event),
    encoding: "utf8",
  });
}

describe("trust", () => {
  test("Codex must trust the project, and each hook as it is", () => {
    const scratch = installed("codex").put({ "../.codex/config.toml": "" });
    expect(scratch.run(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("does not trust") });
    const config = trust(scratch).read("../.codex/config.toml");
    expect(writes(scratch, "codex", BELOW)).toBe("guarded");
    scratch.commit().git("worktree", "add", "-q", "../tree");
    expect(writes(scratch, "codex", { cwd: "../tree" })).toBe("guarded");
    scratch.put({ "../.codex/config.toml": config.replace("trusted_hash", "enabled = false\ntrusted_hash") });
    expect(writes(scratch, "codex")).toMatch(/^unguarded .*turned off/);
    trust(scratch).put({ [FILES.codex]: scratch.read(FILES.codex).replace("30", "31") });
    expect(writes(scratch, "codex")).toMatch(/^unguarded .*\/hooks/);
  });

  test("the hash is the one that Codex 0.177.3 wrote", () => {
    const scratch = installed("codex").put({ [FILES.codex]: sample("codex.json") });
    const hash = "d4b12c5ca291064ad977ca100ce9a9a3c4792e076d4d6c4791f4f8746c968ebe";
    const config = trust(scratch).read("../.codex/config.toml");
    expect(config).toContain(hash);
    scratch.put({ "../.codex": null, "../moved/config.toml": config });
    expect(writes(scratch, "codex", { env: { CODEX_HOME: scratch.at("../moved") } })).toBe("guarded");
  });

  test("Copilot must trust the folder, or one above it", () => {
    const scratch = installed("copilot");
    const trusting = (folder) =>
      scratch.put({ "../.copilot/config.json": JSON.stringify({ trustedFolders: [folder] }) });
    expect(writes(trusting(`${scratch.root}-2`), "copilot")).toMatch(/^unguarded Copilot does not trust/);
    expect(writes(trusting(scratch.home), "copilot", BELOW)).toBe("guarded");
  });

  test("an agent that this person has never used is not guarded, and fails the doctor only if no other is", () => {
    const scratch = installed("codex");
    expect([writes(scratch, "codex"), scratch.run(["doctor"]).status]).toEqual([expect.stringMatching(/^unav/), 1]);
    scratch.run(["install", "claude"]);
    expect(scratch.run(["doctor"]).status).toBe(0);
  });

  test("an agent may add a hook after lehre's in Codex, but not move or change it", () => {
    const scratch = installed("codex");
    const own = { hooks: [{ type: "command", command: "make" }] };
    const decisions = [
      ({ hooks }) => hooks.PreToolUse.push(own),
      ({ hooks }) => hooks.PreToolUse.unshift(own),
      ({ hooks }) => Object.assign(hooks.Stop[0].hooks[0], { timeout: 500 }),
    ].map((change) => scratch.write(FILES.codex, amended(scratch, FILES.codex, change)).decision);
    expect(decisions).toEqual(["none", "deny", "deny"]);
  });
});

describe("a value that makes the host drop the file", () => {
  test.each([
    ["claude", { permissions: { allow: "Bash(ls:*)" } }, "permissions.allow must be a list"],
    ["claude", { statusLine: { command: "date" } }, 'statusLine.type must be "command"'],
    ["claude", { hooks: { PermissionRequest: [{ hooks: [{ command: "make" }] }] } }, "hooks[0].type must"],
    ["claude", { PreToolUse: [{ hooks: [] }] }, "PreToolUse must be inside hooks"],
    ["codex", { version: 1 }, "version is not a key"],
    ["codex", { hooks: { PostToolUse: [{ hooks: [{ command: "make" }] }] } }, "PostToolUse[0].hooks[0].type must"],
    ["copilot", { version: 2 }, "version must be 1"],
  ])("%s: %j is denied, and the doctor names it", (host, values, cause) => {
    const scratch = trust(installed(host)).put({ [LOCAL]: null });
    const sound = scratch.read(FILES[host]);
    const text = amended(scratch, FILES[host], (all) =>
      Object.assign(all, values, { hooks: { ...all.hooks, ...values.hooks } }),
    );
    expect(scratch.write(FILES[host], text)).toMatchObject({
      decision: "deny",
      reason: expect.stringContaining(cause),
    });
    expect(writes(scratch.put({ [FILES[host]]: text }), host)).toContain(cause);
    expect(scratch.write(FILES[host], sound).decision).toBe("none");
  });

  test.each([
    ["claude", { newSetting: 1, env: { A: 1 }, attribution: false, permissions: { allow: [1] } }],
    ["codex", { description: "Ours" }],
    ["copilot", { other: 1 }],
    ["gemini", { model: "gemini-2.5-pro" }],
  ])("%s puts up with %j", (host, values) => {
    const scratch = installed(host);
    const text = amended(scratch, FILES[host], (all) => Object.assign(all, values));
    expect(scratch.write(FILES[host], text).decision).toBe("none");
  });
});

describe("started in a subfolder", () => {
  test("Claude Code is covered by the person's own file, which git does not see", () => {
    const scratch = installed("claude");
    expect(scratch.git("status", "--short", "-uall")).not.toContain("settings.local");
    expect(writes(scratch, "claude", BELOW)).toBe("guarded");
    expect(scratch.write(LOCAL, "{}").decision).toBe("deny");
    scratch.put({ [LOCAL]: null });
    expect(writes(scratch, "claude", BELOW)).toMatch(/^unguarded .*run `lehre install claude`/);
    expect(writes(scratch, "claude")).toBe("guarded");
  });

  test("Gemini CLI is not, until the person copies the hooks to their home", () => {
    const scratch = installed("gemini");
    expect(scratch.run(["doctor"], BELOW)).toMatchObject({ status: 1, stdout: expect.stringContaining("Start it in") });
    scratch.put({ [`../${FILES.gemini}`]: scratch.read(FILES.gemini) });
    expect(scratch.run(["doctor"], BELOW).status).toBe(0);
  });

  test("for a project in a subfolder, Copilot needs a file at the top, which install only prints", () => {
    const scratch = trust(machine("global").commit());
    scratch.put({ "app/.lehre/ruleset.json": scratch.read(".lehre/ruleset.json"), ".lehre": null });
    const app = { cwd: "app" };
    const { manual } = scratch.json(["install", "copilot"], app);
    expect([manual.path, scratch.has(".github")]).toEqual(["../.github/hooks/lehre-app.json", false]);
    expect(writes(scratch, "copilot", app)).toMatch(/^unguarded .*lehre-app.json/);
    scratch.put({ [join("app", manual.path)]: manual.text });
    expect([writes(scratch, "copilot", app), scratch.run(["install", "copilot"], app).status]).toEqual(["guarded", 0]);
    expect(scratch.run(["uninstall", "copilot"], app).stdout).toContain(`Delete ${manual.path}`);
  });
});

test.each(Object.keys(FILES))(
  "%s: what release 0.1 installed still guards, with a note until it is replaced",
  (host) => {
    const scratch = machine("global", {
      [FILES[host]]: sample(`${host}.json`),
      ".lehre/hook.cjs": sample("launcher.txt"),
    });
    const note = expect.stringContaining("brings it up to date");
    expect(trust(scratch.commit()).run(["doctor"])).toMatchObject({ status: 0, stdout: note });
    scratch.run(["install", host]);
    expect(trust(scratch).run(["doctor"]).stdout).not.toEqual(note);
    expect(scratch.json(["gauge", "--since", "HEAD"]).weakenings).toEqual([]);
  },
);

test("Copilot obeys the switch in Claude Code's settings", () => {
  const scratch = trust(installed("copilot")).put({ [LOCAL]: '{"disableAllHooks": true}' });
  expect(writes(scratch, "copilot")).toBe(`unguarded disableAllHooks in ${LOCAL} switches it off`);
});

test("Copilot gets one answer from the settings of two hosts", () => {
  const scratch = installed("claude");
  const event = {
    hook_event_name: "PreToolUse",
    timestamp: "2026-01-01T00:00:00.000Z",
    tool_name: "Write",
    tool_input: { path: scratch.at(VIEW), file_text: BAD },
  };
  const env = { COPILOT_PROJECT_DIR: scratch.root };
  const copy = JSON.parse(scratch.read(LOCAL)).hooks.PreToolUse[0].hooks[0].env;
  const answers = (path, sent, more) => runHook(scratch, path, sent, { env: { ...env, ...more } }).stdout.includes(WHY);
  expect([answers(FILES.claude, event), answers(LOCAL, event, copy)]).toEqual([true, false]);
  scratch.run(["install", "copilot"]);
  expect([answers(FILES.claude, event), answers(FILES.copilot, event)]).toEqual([false, true]);
  // Claude Code, started from Copilot's shell.
  expect(answers(LOCAL, HOSTS.claude.edit({ path: scratch.at(VIEW), content: BAD }), copy)).toBe(true);
  scratch.put({ [FILES.copilot]: amended(scratch, FILES.copilot, (all) => Object.assign(all, { version: 2 })) });
  expect(answers(FILES.claude, event)).toBe(true);
});

test("without a lehre, Codex's model is told wherever Codex takes a context", () => {
  const scratch = installed("codex").put({ "../bin/lehre": null });
  const told = (hook_event_name) =>
    JSON.parse(runHook(scratch, FILES.codex, { hook_event_name }).stdout).hookSpecificOutput;
  expect(told("PreToolUse")).toEqual({
    hookEventName: "PreToolUse",
    additionalContext: expect.stringContaining("NOT guarding"),
  });
  expect(told("Stop")).toBeUndefined();
});

test.each(Object.keys(FILES))("%s: a hook that is started outside any project is silent", (host) => {
  expect(runHook(installed(host), FILES[host], {}, { cwd: ".." })).toMatchObject({ status: 0, stdout: "", stderr: "" });
});
