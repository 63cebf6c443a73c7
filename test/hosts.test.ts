import { expect, test } from "vitest";
import { ADAPTERS, HOSTS, patch, send, throughOpenCode1 } from "./support/hosts.ts";
import { BAD, noPrint, noStore, rule, shop, VIEW, WHY } from "./support/rules.ts";
import { project } from "./support/scratch.ts";

const rules = [
  rule(noStore),
  rule({ kind: "forbid-path", paths: ["utils.py"] }, { id: "no-utils" }),
  rule(noPrint, { id: "no-print", severity: "advisory" }),
];
const files = {
  ...shop,
  [VIEW]: "import os\nx = 1\n",
  "src/web/old.py": `${BAD}x = 1\n`,
  "src/web/dos.py": "import os\r\nx = 1\r\n",
};

test.each([
  ["a new file with a forbidden import", { path: "src/web/new.py", content: BAD }, "deny"],
  ["a good new file", { path: "src/web/new.py", content: "import os\n" }, undefined],
  ["an edit that adds an import", { path: VIEW, old: "import os", replacement: BAD.trim() }, "deny"],
  ["an edit beside an old violation", { path: "src/web/old.py", old: "x = 1", replacement: "x = '$&'" }, undefined],
  [
    "an edit over two lines of a CRLF file",
    { path: "src/web/dos.py", old: "import os\nx = 1", replacement: `x = 2\n${BAD.trim()}` },
    "deny",
  ],
  ["an edit that breaks the file", { path: VIEW, old: "x = 1", replacement: "x = (" }, "deny"],
  ["a forbidden path", { path: "src/utils.py", content: "x = 1\n" }, "deny"],
  ["the baseline", { path: ".lehre/baseline.json", content: "{}\n" }, "deny"],
])("every adapter gives one verdict on %s", async (_name, edit, decision) => {
  const scratch = project({ rules }, files);
  const expected = ADAPTERS.claude(scratch, edit);
  expect(expected.decision).toBe(decision);
  for (const [name, through] of Object.entries(ADAPTERS)) {
    const answer = await through(scratch, edit);
    expect([name, answer.decision, answer.text]).toEqual([name, decision, expected.text]);
  }
});

test.each([...Object.keys(HOSTS), "opencode 1"])("%s gets advice without a decision", async (name) => {
  const answer = await ADAPTERS[name](project({ rules }, files), { path: "a.py", content: "print(1)\n" });
  expect(answer).toMatchObject({ decision: undefined, text: expect.stringContaining("[no-print]") });
});

test.each(["codex", "gemini", "copilot", "opencode 1"])(
  "%s: an edit that cannot be rebuilt is denied only under a content rule",
  async (name) => {
    const scratch = project({ check: noStore }, { ...files, "notes.md": "x\n" });
    const edit = (path) => ADAPTERS[name](scratch, { path, old: "import nothing", replacement: "" });
    expect(await edit(VIEW)).toMatchObject({ decision: "deny", text: expect.stringContaining("matches it exactly") });
    expect((await edit("notes.md")).decision).toBeUndefined();
  },
);

test("a patch of several files is one change", () => {
  const scratch = project({ check: { ...noStore, forbid: ["lib.db.*"] } }, { ...shop, "lib/setup.py": "" });
  const decision = (...lines) =>
    send(scratch, "codex", { tool_name: "apply_patch", tool_input: { command: patch(...lines) } }).decision;
  const importer = [`*** Add File: ${VIEW}`, "+import db"];
  expect(decision(...importer)).toBeUndefined();
  expect(decision(...importer, "*** Add File: lib/db.py", "+")).toBe("deny");
  expect(decision(`*** Update File: ${VIEW}`, "not a line of a patch")).toBe("deny");
});

test("deletions, insertions and views", () => {
  const scratch = project({ rules }, files);
  const remove = (file_path) => send(scratch, "cursor", { tool_name: "Delete", tool_input: { file_path } }).decision;
  expect([remove(VIEW), remove(".lehre/ruleset.json")]).toEqual([undefined, "deny"]);
  const editor = (toolArgs) => send(scratch, "copilot", { toolName: "str_replace_editor", toolArgs });
  expect(editor({ command: "insert", path: VIEW, insert_line: 1, new_str: BAD }).text).toMatch(
    new RegExp(`view.py:2:1[^]*${WHY}`),
  );
  expect(editor({ command: "view", path: ".lehre/ruleset.json" }).decision).toBeUndefined();
});

test("a person's decision is asked for where the host can ask, and denied elsewhere", async () => {
  const scratch = project({ rules });
  const decisions = Object.entries(HOSTS).map(([host, { shell }]) => [
    host,
    send(scratch, host, shell("npx lehre baseline")).decision,
  ]);
  expect(Object.fromEntries(decisions)).toEqual({
    claude: "ask",
    codex: "deny",
    gemini: "deny",
    cursor: "ask",
    copilot: "ask",
  });
  const asTool = {
    hook_event_name: "preToolUse",
    tool_name: "Shell",
    tool_input: { command: "lehre uninstall cursor" },
  };
  expect(send(scratch, "cursor", asTool).decision).toBe("deny");
  expect((await throughOpenCode1(scratch, "bash", { command: "lehre baseline" })).text).toMatch(/ask the user/);
});

test("init is a person's decision only inside a project", () => {
  const scratch = project({ rules });
  const decision = (command) => scratch.hook("Bash", { command }).decision;
  expect(
    ["cd src && lehre init", "lehre --root src init", "cd .. && lehre init", "lehre init --root=../new"].map(decision),
  ).toEqual(["ask", "ask", "none", "none"]);
});

test("an unknown host is a wrong call", () => {
  expect(project({}).run(["hook", "--host", "vim"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("codex"),
  });
});
