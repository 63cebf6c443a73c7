const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending = new Set<() => void>();

function runAll(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
}

function onSignal(signal: NodeJS.Signals): void {
  runAll();
  // A listener keeps the signal from ending this process. With no other left, it must do so after all.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

/** Returns a function that runs `work` once. If this process exits or is interrupted before that is called, it runs then. */
export function atLatestOnExit(work: () => void): () => void {
  const listen = (method: "on" | "off"): void => {
    process[method]("exit", runAll);
    for (const signal of SIGNALS) process[method](signal, onSignal);
  };
  const cleanUp = (): void => {
    if (!pending.delete(cleanUp)) return;
    if (pending.size === 0) listen("off");
    work();
  };
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return cleanUp;
}
