type V8 = typeof import("node:v8");

// A V8 that lacks a flag complains on standard error, so those that come and go are set only where they are known.
const IS_NODE_20 = process.versions.v8.startsWith("11.3.");
const OPTIMISE_LATE = "--interrupt-budget=700000";
const COLLECT_ALONE = "--no-parallel-scavenge --no-minor-gc-task";

/** Flags that are set, each with those that undo it. */
const changes = new Map<string, string>();
let isSuspended = false;
let isTuned = false;

function setFlags(flags: Iterable<string>): void {
  (require("node:v8") as V8).setFlagsFromString([...flags].join(" "));
}

function change(flags: string, defaults: string): void {
  changes.set(flags, defaults);
  if (!isSuspended) setFlags([flags]);
}

function undo(flags: string): void {
  const defaults = changes.get(flags);
  changes.delete(flags);
  if (defaults && !isSuspended) setFlags([defaults]);
}

/** The parser does too little work to repay WebAssembly's optimising compiler, and the process would wait for it. */
export function skipWasmOptimiser(): void {
  change("--no-wasm-tier-up --no-wasm-dynamic-tiering", "--wasm-tier-up --wasm-dynamic-tiering");
}

/** Nearly all of the Python parser runs for any statement. Compiled at once, it is compiled on every core. */
export function compileWasmAtOnce(): void {
  if (IS_NODE_20) change("--no-wasm-lazy-compilation", "--wasm-lazy-compilation");
}

export function tuneForManyFiles(): void {
  if (!IS_NODE_20 || isTuned) return;
  isTuned = true;
  // Most runs end before optimised code repays its making, which also takes the core that git needs.
  change(OPTIMISE_LATE, "--interrupt-budget=67584");
  change("--wasm-tiering-budget=30000000", "--wasm-tiering-budget=1800000");
  // So does a collection of garbage on several threads.
  change(COLLECT_ALONE, "--parallel-scavenge --minor-gc-task");
}

/** Parsing outlasts git, and leaves enough garbage for a second core. */
export function tuneForParsing(): void {
  undo(COLLECT_ALONE);
}

/** A probe runs long enough to repay the optimiser. */
export function tuneForLongRun(): void {
  undo(OPTIMISE_LATE);
  undo(COLLECT_ALONE);
}

/** V8 takes cached code, Node's own too, only under the flags that it was made with. */
export function withDefaultFlags<Result>(work: () => Result): Result {
  if (isSuspended || changes.size === 0) return work();
  isSuspended = true;
  setFlags(changes.values());
  try {
    return work();
  } finally {
    isSuspended = false;
    setFlags(changes.keys());
  }
}
