import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { atLatestOnExit } from "./abort.ts";

const GRACE_MILLISECONDS = 2000;
// What a command has left running may hold its output open for ever.
const DRAIN_MILLISECONDS = 200;

/** A shell command and all that it starts. */
interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Ends the whole tree at once. That also happens if this process exits or is interrupted first. */
  kill(): void;
  /** Gives it a moment to end by itself first, as a wrapper of a container needs. */
  stop(): Promise<void>;
}

/** Calls back, perhaps more than once, when a command has ended and its output is read. A string says how it failed. */
export function onEnd(child: ProcessTree["child"], done: (failure: string | undefined) => void): void {
  const ended = (code: number | null, signal: string | null): void =>
    done(code === 0 ? undefined : `it ended with ${signal ?? `exit code ${code}`}`);
  child.on("error", ({ message }) => done(`it cannot be started: ${message}`));
  child.on("exit", (code, signal) => setTimeout(ended, DRAIN_MILLISECONDS, code, signal).unref());
  child.on("close", ended);
}

export function startTree(command: string, cwd: string, env: NodeJS.ProcessEnv): ProcessTree {
  const isWindows = process.platform === "win32";
  // In a group of its own, so that one signal reaches its children too.
  const child = spawn(command, {
    cwd,
    env: { ...process.env, ...env },
    shell: true,
    detached: !isWindows,
    windowsHide: true,
  });
  const send = (signal: NodeJS.Signals): void => {
    if (child.pid === undefined) return;
    try {
      if (isWindows) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { windowsHide: true });
      else process.kill(-child.pid, signal);
    } catch {
      // All of it has ended.
    }
  };
  const kill = atLatestOnExit(() => {
    send("SIGKILL");
    for (const stream of child.stdio) stream?.destroy();
  });
  // The output closes when the last process that holds it has ended.
  const closed = new Promise((resolve) => child.on("close", resolve));
  child.stdin.on("error", () => {});
  return {
    child,
    kill,
    async stop() {
      send("SIGTERM");
      await Promise.race([closed, sleep(GRACE_MILLISECONDS, undefined, { ref: false })]);
      kill();
    },
  };
}
