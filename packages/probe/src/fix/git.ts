import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { LehreError } from "@lehre/schema";

// With these, git runs no hook, keeps nothing beside its index, and leaves out no file.
const SETTINGS = [
  `core.hooksPath=${devNull}`,
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.sparseCheckout=false",
  "index.sparse=false",
  "submodule.recurse=false",
  "maintenance.auto=false",
  "gc.auto=0",
].flatMap((setting) => ["-c", setting]);

/** Runs git, or throws what it said. Input and output have one character for each byte, as names and files need not be text. */
export function gitBytes(cwd: string, args: readonly string[], input = "", env: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, stderr, error } = spawnSync("git", [...SETTINGS, ...args], {
    cwd,
    env: { ...process.env, GIT_TERMINAL_PROMPT: "0", ...env },
    input: Buffer.from(input, "latin1"),
    maxBuffer: Number.POSITIVE_INFINITY,
    windowsHide: true,
  });
  const isDone = status === 0 || (status === 1 && args.includes("--ignore-errors"));
  if (!isDone) throw new LehreError("git", `git failed during the fix: ${stderr?.toString().trim() || error?.message}`);
  return stdout.toString("latin1");
}
