import { renameSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { HOSTS, send } from "./support/hosts.ts";
import { BAD, noPrint, noStore, rule, shop, VIEW, WHY } from "./support/rules.ts";
import { LEHRE, project, rulesetFile, Scratch } from "./support/scratch.ts";

const layered = (files, fields) => project({ check: noStore, ...fields }, { ...shop, ...files });
const start = (scratch, ...args) => send(scratch, "claude", HOSTS.claude.start("one", ...args));
const stop = (scratch, { id = "one", again = false, ...options } = {}) =>
  send(scratch, "claude", HOSTS.claude.stop(id, again), options);
const blamed = (scratch, options) => stop(scratch, options).sendBack?.match(/^\S+(?=:\d+:\d+ blocking)/gm) ?? [];

test.each(Object.keys(HOSTS))("%s is sent back once, with what is new since it started", (host) => {
  const scratch = layered().commit().put({ "src/web/theirs.py": BAD });
  expect(send(scratch, host, HOSTS[host].start("one")).decision).toBeUndefined();
  scratch
    .put({ "src/web/committed.py": BAD })
    .commit()
    .put({ [VIEW]: BAD });

  const { sendBack } = send(scratch, host, HOSTS[host].stop("one", false), { named: false });
  expect(sendBack.match(/\w+\.py(?=:1:1)/g)).toEqual(["committed.py", "view.py"]);
  expect(sendBack).toContain(WHY);
  const again = send(scratch, host, HOSTS[host].stop("one", true));
  expect(again).toMatchObject({
    sendBack: undefined,
    notice: expect.stringContaining("view.py:1:1 still breaks the-rule"),
  });
});

test("without a note it compares with HEAD, and each session has its own", () => {
  const scratch = layered({ "src/web/old.py": BAD })
    .commit()
    .put({ [VIEW]: BAD });
  start(scratch);
  expect([blamed(scratch), blamed(scratch, { id: "two" })]).toEqual([[], [VIEW]]);
});

test.each(["compact", "resume"])("a start by %s does not forgive what came before", (source) => {
  const scratch = layered().commit();
  start(scratch);
  start(scratch.put({ [VIEW]: BAD }), source);
  send(scratch, "claude", HOSTS.claude.start("unnoted", source));
  scratch.commit();
  expect([blamed(scratch), blamed(scratch, { id: "unnoted" })]).toEqual([[VIEW], [VIEW]]);
});

test("moving a file adds nothing, and git is left as it was", () => {
  const scratch = layered({ "src/web/old.py": `${BAD}x = 1\n` }).commit();
  start(scratch);
  renameSync(scratch.at("src/web/old.py"), scratch.at(VIEW));
  const state = () => [scratch.git("status", "--short"), scratch.git("count-objects")];
  const before = state();
  expect([blamed(scratch), blamed(scratch, { id: "two" })]).toEqual([[], []]);
  expect(state()).toEqual(before);
});

test("advice and the baseline send nobody back; a broken file does", () => {
  const rules = [rule(noStore), rule(noPrint, { id: "b", severity: "advisory" })];
  const scratch = layered({ [VIEW]: BAD }, { rules });
  expect(blamed(scratch)).toEqual([VIEW]);
  scratch.run(["baseline"]);
  expect(stop(scratch.put({ "a.py": "print(1)" }))).toEqual({});
  expect(blamed(scratch.put({ "src/web/open.py": "x = (" }))).toEqual(["src/web/open.py"]);
});

test("a rule added meanwhile does not blame old code", () => {
  const scratch = layered({ "old.py": "print(1)" }).commit();
  start(scratch);
  scratch.put({ ...rulesetFile({ rules: [rule(noStore), rule(noPrint, { id: "b" })] }), "new.py": "print(1)" });
  expect(blamed(scratch)).toEqual(["new.py"]);
});

test.each([
  ["a gutted ruleset", rulesetFile({ version: 2 }), /rule the-rule is removed/],
  ["a deleted ruleset", { ".lehre/ruleset.json": null }, /the ruleset is deleted/],
  ["a broken ruleset", { ".lehre/ruleset.json": "{" }, /no longer loads/],
  ["a damaged baseline", { ".lehre/baseline.json": "" }, /nothing was checked: the baseline/],
  ["a nested ruleset", { "src/.lehre/ruleset.json": rulesetFile({})[".lehre/ruleset.json"] }, /a new ruleset in src/],
  ["a new suppression", { [VIEW]: `# lehre: allow the-rule -- later\n${BAD}` }, /view.py:1 has a new suppression/],
])("the user hears of %s, and the agent is not held", (_name, files, notice) => {
  const scratch = layered({}, { version: 2 }).commit().put(files);
  expect(stop(scratch)).toMatchObject({ sendBack: undefined, notice: expect.stringMatching(notice) });
});

test("a baseline that the agent grew and committed is told too", () => {
  const scratch = layered().commit();
  start(scratch);
  scratch.put({ [VIEW]: BAD }).run(["baseline"]);
  expect(stop(scratch.commit()).notice).toMatch(/the baseline gains 1 finding of rule the-rule/);
});

test("so is a ruleset that it deleted in a commit", () => {
  const scratch = layered().commit();
  start(scratch);
  expect(stop(scratch.put({ ".lehre/ruleset.json": null }).commit()).notice).toMatch(/the ruleset is deleted/);
});

test("projects below the working directory are swept, and one that the agent has left", () => {
  const inner = Object.entries({ ...rulesetFile({ check: noPrint }), "ok.py": "" }).map(([path, text]) => [
    `app/${path}`,
    text,
  ]);
  const scratch = new Scratch(Object.fromEntries(inner)).commit().put({ "app/a.py": "print(1)" });
  expect(blamed(scratch)).toEqual(["a.py"]);
  const elsewhere = { ...HOSTS.claude.stop("one", false), cwd: scratch.home };
  expect(send(scratch, "claude", elsewhere)).toEqual({});
  expect(send(scratch, "claude", elsewhere, { env: { CLAUDE_PROJECT_DIR: scratch.root } }).sendBack).toContain(
    "a.py:1:1",
  );
});

test("a file that was never committed may be renamed", () => {
  const scratch = layered()
    .commit()
    .put({ [VIEW]: BAD });
  start(scratch);
  expect(blamed(scratch.put({ [VIEW]: null, "src/web/page.py": BAD }))).toEqual([]);
});

test("commits in a worktree that the agent made are its own", () => {
  const scratch = layered().commit();
  start(scratch);
  scratch.git("worktree", "add", "-q", "../linked");
  scratch.put({ [`../linked/${VIEW}`]: BAD }).git("-C", "../linked", "add", "-A");
  scratch.git("-C", "../linked", "commit", "-qm", "Bad");
  const event = { ...HOSTS.claude.stop("one", false), cwd: scratch.at("../linked") };
  expect(send(scratch, "claude", event, { env: { CLAUDE_PROJECT_DIR: scratch.root } }).sendBack).toContain(
    `${VIEW}:1:1`,
  );
});

test("the user hears of a forged marker and of a hook that was taken out", () => {
  const scratch = layered(
    {},
    {
      units: [
        { id: "web", paths: ["src/web/*"] },
        { id: "jobs", paths: ["jobs/*"] },
      ],
    },
  );
  scratch.run(["install", "claude"]);
  scratch.commit().run(["close", "web"]);
  expect(stop(scratch)).toEqual({});
  scratch.put({ ".lehre/units/jobs.done": "", ".lehre/hook.cjs": "", ".claude": null });
  expect(stop(scratch).notice).toMatch(/settings.json has gone[\s\S]*hook.cjs has changed[\s\S]*unit jobs is marked/);
});

test("Gemini is sent back once for each prompt, although its flag resets", () => {
  const scratch = layered()
    .commit()
    .put({ [VIEW]: BAD });
  const isSentBack = () => send(scratch, "gemini", HOSTS.gemini.stop("one", false)).sendBack !== undefined;
  expect([isSentBack(), isSentBack(), isSentBack()]).toEqual([true, false, true]);
  send(scratch, "gemini", HOSTS.gemini.start("one", "resume"));
  expect(isSentBack()).toBe(true);
});

test("Codex is asked to tell the user of a weakening, once", () => {
  const scratch = layered().commit();
  scratch.put({ [VIEW]: BAD }).run(["baseline"]);
  const sendBack = () => send(scratch, "codex", HOSTS.codex.stop("one", false)).sendBack;
  expect([sendBack(), sendBack()]).toEqual([expect.stringMatching(/baseline gains[\s\S]*Tell the user/), undefined]);
});

test("a file that no editing tool touched may be a person's", () => {
  const scratch = layered().commit();
  start(scratch);
  send(scratch, "claude", { ...HOSTS.claude.edit({ path: VIEW, content: "" }), session_id: "one" });
  const { sendBack } = stop(scratch.put({ [VIEW]: BAD, "src/web/theirs.py": BAD }));
  expect(sendBack).toContain("never touched src/web/theirs.py, so this may be a person's work");
});

test("a subagent's worktree is swept, but not an older one or another session's", () => {
  const scratch = layered().commit();
  const add = (name) => {
    scratch.git("worktree", "add", "-q", `../${name}`);
    scratch.put({ [`../${name}/src/web/${name}.py`]: BAD });
  };
  add("older");
  start(scratch);
  for (const name of ["own", "other"]) add(name);
  for (const [name, session_id] of Object.entries({ older: "one", own: "one", other: "two" }))
    send(scratch, "claude", { ...HOSTS.claude.shell("ls"), session_id, cwd: scratch.at(`../${name}`) });
  expect(blamed(scratch)).toEqual(["src/web/own.py"]);
});

test("a move that empties a pattern sends the agent back, unless it was made before", () => {
  const scratch = layered({ [VIEW]: "x = 1\n" }).commit();
  start(scratch);
  scratch.git("mv", "src/web", "src/pages");
  expect(stop(scratch).sendBack).toMatch(/lehre\/moved[\s\S]*"src\/web\/\*" of paths matches nothing/);
  start(scratch);
  expect(stop(scratch).sendBack).toBeUndefined();
});

const LINT = `const fs = require("fs");
for (const file of process.argv.slice(2))
  fs.readFileSync(file, "utf8").split("\\n").forEach((line, at) => {
    if (line.includes("eval")) (process.exitCode = 1), console.log(file + ":" + (at + 1) + ": no eval");
  });`;
const linter = (...command) => ({ check: { kind: "linter", paths: ["*.py"], command } });
const linted = (files) => project(linter("node", "lint.cjs"), { "lint.cjs": LINT, ...files });

test("linters report only what the session added, in committed and uncommitted files alike", () => {
  const scratch = linted({ "old.py": "eval\n", "dirty.py": "" }).commit();
  start(scratch.put({ "dirty.py": "eval\n", "loose.py": "eval\n", "theirs.py": "eval\n" }));
  scratch.put({ "old.py": "x\neval\n", "dirty.py": "x\neval\n", "loose.py": "eval\neval(2)\n", "new.py": "eval\n" });
  expect(stop(scratch).sendBack.match(/^\w+\.py:\d/gm)).toEqual(["loose.py:2", "new.py:1"]);
});

test("outside git, linters see the files that changed", () => {
  const scratch = linted({ "old.py": "eval\n" });
  start(scratch);
  expect(blamed(scratch.put({ "new.py": "eval\n" }))).toEqual(["new.py"]);
});

const MARK = 'require("fs").writeFileSync("ran", "")';
test.each([
  ["a new command", rulesetFile(linter("node", "-e", MARK)), "one"],
  ["a rewritten script", { "lint.cjs": MARK }, "one"],
  ["any command without a note", { "lint.cjs": MARK }, "unnoted"],
])("%s is not run, and the user hears so", (_name, files, id) => {
  const scratch = linted().commit();
  start(scratch);
  scratch.put(files).commit().put({ "new.py": "" });
  expect([stop(scratch, { id }).notice, scratch.has("ran")]).toEqual([expect.stringContaining("not checked"), false]);
});

test("OpenCode is briefed, and sent back once under the same agent", async () => {
  const scratch = layered().commit();
  const [prompts, toasts, system] = [[], [], []];
  const client = {
    session: {
      get: async () => ({ data: { time: { created: Date.now() } } }),
      prompt: async ({ body }) => prompts.push(body),
    },
    tui: { showToast: async ({ body }) => toasts.push(body.message) },
  };
  const { server } = createRequire(import.meta.url)(join(dirname(LEHRE), "opencode.cjs"));
  const hooks = await server({ directory: scratch.root, client });
  const idle = () => hooks.event({ event: { type: "session.idle", properties: { sessionID: "s" } } });
  await hooks["experimental.chat.system.transform"]({ sessionID: "s" }, { system });
  scratch.put({ [VIEW]: BAD });
  for (const _turn of [1, 2]) {
    await hooks["chat.message"]({ sessionID: "s", agent: "plan" });
    await Promise.all([idle(), idle()]);
  }
  expect(system).toEqual([expect.stringContaining(WHY)]);
  expect(prompts).toMatchObject([{ agent: "plan", parts: [{ text: expect.stringContaining(VIEW) }] }]);
  expect(toasts).toEqual([expect.stringContaining("still breaks")]);
});
