import { type ChildProcess, type CommonOptions, spawn, spawnSync } from "node:child_process";
import { closeSync } from "node:fs";
import { resolve } from "node:path";
import { errorCode, LehreError } from "@lehre/schema";
import { openScratchFile, readScratchFile } from "../files/scratch.ts";

export interface GitResult {
  /** Null when git is missing or was killed. */
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
  readonly isMissing?: boolean;
}

export type GitEnvironment = Readonly<Record<string, string>>;

/** Waits for git. For a short command that costs half as much as setting up streams. */
export function git(
  folder: string,
  args: readonly string[],
  input?: string | Buffer,
  env: GitEnvironment = {},
): GitResult {
  const options = { ...optionsFor(folder, env), input, maxBuffer: Number.POSITIVE_INFINITY };
  const { status, stdout, stderr, error } = spawnSync("git", args, options);
  const said = stderr?.toString().trim() ?? error?.message ?? "";
  return { status, stdout: stdout ?? Buffer.alloc(0), stderr: said, isMissing: errorCode(error) === "ENOENT" };
}

/** For a command whose failure would otherwise pass for an empty answer. */
export function requireGit(...call: Parameters<typeof git>): GitResult {
  return succeeded(git(...call));
}

export function succeeded(result: GitResult): GitResult {
  if (result.status !== 0) throw new LehreError(`git failed: ${result.stderr || "it was killed"}`);
  return result;
}

export interface RunningGit {
  /** Never rejects. */
  readonly result: Promise<GitResult>;
  /** Ends git if it is still running. */
  stop(): void;
}

/**
 * For a long command, which can then run beside other work. It prints to files: a pipe would stall it while lehre is
 * busy, and takes Node milliseconds to set up.
 */
export function startGit(folder: string, args: readonly string[]): RunningGit {
  let child: ChildProcess | undefined;
  async function run(): Promise<GitResult> {
    const files: number[] = [];
    try {
      while (files.length < 2) files.push(openScratchFile());
      child = spawn("git", args, { ...optionsFor(folder), stdio: ["ignore", ...files] });
      const status = await new Promise((done) => child?.on("exit", done).on("error", done));
      if (child.killed) return { status: null, stdout: Buffer.alloc(0), stderr: "" };
      const [stdout, stderr] = files.map(readScratchFile);
      if (status === 0 && stdout && stderr) return { status, stdout, stderr: stderr.toString().trim() };
    } catch {
      // There may be no place for the files, which is no reason for git to fail.
    } finally {
      for (const file of files) closeSync(file);
    }
    return git(folder, args);
  }
  // A child that failed to start has no id, and a signal would go to our own process group.
  return { result: run(), stop: () => void (child?.pid && child.kill()) };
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
