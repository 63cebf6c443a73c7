import { HOSTS } from "./hosts/table.ts";
import { MAX_EVENT_BYTES, respond } from "./respond.ts";
import { readStandardInput, writeLine } from "./stdio.ts";

export { readStandardInput };

export const HOST_NAMES: readonly string[] = [...HOSTS.keys()];

/** Answers the event on standard input, and returns the exit code. Without a host, the event tells. */
export async function runHook(hostName?: string): Promise<number> {
  const host = HOSTS.get(hostName ?? "");
  const input = readStandardInput(MAX_EVENT_BYTES);
  const { exitCode, json, stderr } = await respond({ input, host, cwd: workingDirectory(), env: process.env });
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
