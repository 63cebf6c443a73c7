// A copy of examples/ledger, and the real command to run in it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const lehre = fileURLToPath(new URL("../apps/cli/dist/lehre.cjs", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "lehre-demo-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
cpSync(fileURLToPath(new URL("ledger", import.meta.url)), root, { recursive: true });

export function run(args, expectedStatus, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [lehre, ...args], {
    cwd: root,
    input,
    encoding: "utf8",
  });
  if (status === expectedStatus) return (stderr || stdout).trimEnd();
  console.error(`lehre ${args.join(" ")} exited ${status}, not ${expectedStatus}\n${stdout}${stderr}`);
  process.exit(1);
}

export function show(heading, output) {
  console.log(`\n${heading}\n\n${output.replace(/^(?=.)/gm, "    ")}`);
}

export function agentWrites(heading, path, content, expectedStatus) {
  const file = join(root, path);
  const event = {
    hook_event_name: "PreToolUse",
    cwd: root,
    tool_name: "Write",
    tool_input: { file_path: file, content },
  };
  show(
    heading,
    run(["hook"], expectedStatus, JSON.stringify(event)) || "(The hook says nothing, and the write lands.)",
  );
  if (expectedStatus !== 0) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
