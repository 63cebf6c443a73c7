import type { CommonOptions } from "node:child_process";
import { resolve } from "node:path";
import { errorCode, LehreError } from "@lehre/schema";

export interface GitResult {
  /** Null when git is missing or was killed. */
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
  readonly isMissing?: boolean;
}

export type GitEnvironment = Readonly<Record<string, string>>;

// It brings in streams and sockets, which a write that needs no git would wait for.
const processes = (): typeof import("node:child_process") => process.getBuiltinModule("node:child_process");

/** Waits for git. For a short command that costs half as much as setting up streams. */
export function git(
  folder: string,
  args: readonly string[],
  input?: string | Buffer,
  env: GitEnvironment = {},
): GitResult {
  const options = { ...optionsFor(folder, env), input, maxBuffer: Number.POSITIVE_INFINITY };
  const { status, stdout, stderr, error } = processes().spawnSync("git", args, options);
  const said = stderr?.toString().trim() ?? error?.message ?? "";
  return { status, stdout: stdout ?? Buffer.alloc(0), stderr: said, isMissing: errorCode(error) === "ENOENT" };
}

/** For a command whose failure would otherwise pass for an empty answer. */
export function requireGit(...call: Parameters<typeof git>): GitResult {
  return succeeded(git(...call));
}

export function succeeded(result: GitResult): GitResult {
  if (result.status !== 0) throw new LehreError("git", `git failed: ${result.stderr || "it was killed"}`);
  return result;
}

/** For a long command, which can then run beside other work. */
export function startGit(folder: string, args: readonly string[]): Promise<GitResult> {
  const options = { ...optionsFor(folder), encoding: "buffer", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return new Promise((done) => {
    const child = processes().execFile("git", args, options, (error, stdout, stderr) =>
      done({
        status: child.exitCode,
        stdout,
        stderr: stderr.toString().trim(),
        isMissing: errorCode(error) === "ENOENT",
      }),
    );
  });
}

function optionsFor(cwd: string, env: GitEnvironment = {}): CommonOptions {
  // Inside a git hook these two would make a subfolder look like the top of the repository.
  const { GIT_DIR: _directory, GIT_WORK_TREE: _tree, ...inherited } = process.env;
  return {
    cwd,
    env: { ...inherited, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...env },
    windowsHide: true,
  };
}

/** The output of a command run with `-z`. */
export function recordsOf({ stdout }: GitResult): string[] {
  return stdout.toString().split("\0").slice(0, -1);
}

/** The one line that a command prints, or undefined if it fails. */
export function gitLine(folder: string, args: readonly string[]): string | undefined {
  const { status, stdout } = git(folder, args);
  return status === 0 ? stdout.toString().replace(/\r?\n$/, "") : undefined;
}

/** Where git keeps one of its own files or folders, such as `index`. Undefined outside git. */
export function gitPath(folder: string, name: string): string | undefined {
  const path = gitLine(folder, ["rev-parse", "--git-path", name]);
  return path && resolve(folder, path);
}

/** The id of the commit that `ref` names, if there is one. */
export function commitNamed(folder: string, ref: string): string | undefined {
  return gitLine(folder, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}
