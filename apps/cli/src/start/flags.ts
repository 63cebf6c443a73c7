type V8 = typeof import("node:v8");

let v8: V8 | undefined;

/** The parser does too little work to repay WebAssembly's optimising compiler, and the process would wait for it. */
export function skipWasmOptimiser(): void {
  v8 = require("node:v8") as V8;
  v8.setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
}

/** V8 takes cached code, Node's own too, only under the flags that it was made with. */
export function withDefaultFlags<Result>(work: () => Result): Result {
  const changed = v8;
  v8 = undefined;
  changed?.setFlagsFromString("--wasm-tier-up --wasm-dynamic-tiering");
  try {
    return work();
  } finally {
    if (changed) skipWasmOptimiser();
  }
}
