import { MAX_EVENT_BYTES, respond } from "./respond.ts";
import { readStandardInput, writeLine } from "./stdio.ts";

export { readStandardInput };

/** Answers the event on standard input, and returns the exit code. */
export async function runHook(): Promise<number> {
  const input = readStandardInput(MAX_EVENT_BYTES);
  const { exitCode, json, stderr } = await respond({ input, cwd: workingDirectory(), env: process.env });
  if (json) writeLine(1, JSON.stringify(json));
  if (stderr) writeLine(2, stderr);
  return exitCode;
}

/** The agent may have removed the folder that it stands in. Events carry absolute paths, so any will do. */
function workingDirectory(): string {
  try {
    return process.cwd();
  } catch {
    return "/";
  }
}
