#!/usr/bin/env node
// The entry point. It stays tiny, so that a hook call never loads the command line's code.
import { loadPiece, saveCompiledCode } from "./start/pieces.ts";

const args = process.argv.slice(2);

const runCommand = (): Promise<number> =>
  (loadPiece(args[0] === "gauge" ? "./gauge.cjs" : "./cli.cjs") as typeof import("./cli.ts")).run(args);
const hook = args[0] === "hook" ? (loadPiece("./hook.cjs") as typeof import("./hook.ts")) : undefined;
void (hook?.runPlainHook(args) ?? runCommand()).then((exitCode) => {
  saveCompiledCode(`${args.find((word) => /^[a-z]+$/.test(word))}:${exitCode}`);
  // All output is written by now, and tearing the heap down in order would take a tenth of a hook call.
  process.exit(exitCode);
});
