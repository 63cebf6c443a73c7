import { sep } from "node:path";
import type { LinterRun, RunLinter } from "@lehre/engine/internal";
import { causeOf, errorCode } from "@lehre/schema";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
// Windows starts .cmd files through cmd.exe, which takes 8,191 characters. POSIX systems take 256 kB or more.
const MAX_ARGUMENT_BYTES = process.platform === "win32" ? 6000 : 120_000;

/** No batch runs past the `deadline`, in milliseconds. */
export function linterRunner(root: string, secondsPerBatch = 120, deadline = Number.POSITIVE_INFINITY): RunLinter {
  return async (command, files) => {
    const runs: LinterRun[] = [];
    for (const batch of batches(command, files)) {
      const seconds = Math.min(secondsPerBatch, Math.round((deadline - Date.now()) / 1000));
      const run =
        seconds > 0 ? await runBatch(root, [...command, ...batch], seconds) : { failure: "no time was left for it" };
      runs.push(run);
      if ("failure" in run) break;
    }
    return runs;
  };
}

function batches(command: readonly string[], files: readonly string[]): string[][] {
  // Each argument also costs a pointer and a terminator, or quotes on Windows.
  const costOf = (argument: string): number => Buffer.byteLength(argument) + 9;
  const room = MAX_ARGUMENT_BYTES - command.reduce((sum, argument) => sum + costOf(argument), 0);
  const all: string[][] = [];
  let left = 0;
  for (const file of files) {
    // A name must not be taken for an option, or for a file of options.
    const argument = /^[-@]/.test(file) ? `./${file}` : file;
    if (left < costOf(argument)) {
      all.push([]);
      left = room;
    }
    all.at(-1)?.push(argument);
    left -= costOf(argument);
  }
  return all;
}

async function runBatch(root: string, [program = "", ...args]: readonly string[], seconds: number): Promise<LinterRun> {
  const { default: spawn } = await import("cross-spawn");
  const cannotStart = (error: unknown): LinterRun => ({
    failure: `\`${program}\` ${errorCode(error) === "ENOENT" ? "is not installed" : `cannot be started: ${causeOf(error)}`}`,
  });

  return new Promise<LinterRun>((resolve) => {
    const child = spawn(program, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const finish = (run: LinterRun): void => {
      clearTimeout(timer);
      resolve(run);
    };
    const abort = (failure: string): void => {
      child.kill("SIGKILL");
      // A child of the linter may hold the pipes open.
      child.stdout?.destroy();
      child.stderr?.destroy();
      finish({ failure });
    };
    const timer = setTimeout(() => abort(`\`${program}\` did not finish within ${seconds} s`), seconds * 1000);

    let size = 0;
    const streams = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      stream?.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) abort(`\`${program}\` printed more than 256 MB`);
      });
      return chunks;
    });
    child.on("error", (error) => finish(cannotStart(error)));
    child.on("close", (exitCode, signal) => {
      const output = streams.map((chunks) => Buffer.concat(chunks).toString()).join("\n");
      if (exitCode === null) finish({ failure: `\`${program}\` was killed by ${signal}` });
      else finish({ exitCode, output: withRelativePaths(output, root) });
    });
  }).catch(cannotStart);
}

function withRelativePaths(output: string, root: string): string {
  const prefix = (root + sep).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return output.replace(new RegExp(`(?<![\\w/\\\\])${prefix}`, "g"), "");
}
