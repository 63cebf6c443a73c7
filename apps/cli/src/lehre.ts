#!/usr/bin/env node
// The entry point. It stays tiny, so that a hook call never loads the command line's code.
import { loadChunk, saveCompiledCode } from "./start/chunks.ts";

interface Program {
  main(args: readonly string[]): Promise<number>;
}

const args = process.argv.slice(2);
void (loadChunk(args[0] === "hook" ? "./hook.cjs" : "./cli.cjs") as Program).main(args).then((exitCode) => {
  saveCompiledCode();
  // All output is written by now, and tearing the heap down in order would take a tenth of a hook call.
  process.exit(exitCode);
});
