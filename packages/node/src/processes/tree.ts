import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A shell command and all that it starts. */
export interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Asks the whole tree to end. */
  interrupt(): void;
  /** Ends the whole tree. It is also ended if this process exits or is interrupted first. */
  kill(): void;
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
  const onSignal = (signal: NodeJS.Signals): void => {
    kill();
    // A listener keeps the signal from ending this process. With no other left, it must do so after all.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  let isOver = false;
  function kill(): void {
    // Later, the number of the group may be another's.
    if (!isOver) send("SIGKILL");
    isOver = true;
    process.off("exit", kill);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  process.on("exit", kill);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  child.stdin.on("error", () => {});
  return { child, interrupt: () => send("SIGTERM"), kill };
}
