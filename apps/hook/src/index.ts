import { HOSTS } from "@lehre/hosts";
import { MAX_EVENT_BYTES, respond } from "./respond.ts";
import { readStandardInput, writeLine } from "./stdio.ts";

export { readStandardInput };

const PROTOCOLS = new Map(
  Object.entries(HOSTS).flatMap(([name, host]) => (host.kind === "command" ? [[name, host.protocol]] : [])),
);

export const HOST_NAMES: readonly string[] = [...PROTOCOLS.keys()];

/** Answers the event on standard input, and returns the exit code. Without a host, the event tells. */
export async function runHook(hostName?: string): Promise<number> {
  const protocol = PROTOCOLS.get(hostName ?? "");
  const input = readStandardInput(MAX_EVENT_BYTES);
  const { exitCode, json, stderr } = await respond({ input, protocol, cwd: workingDirectory(), env: process.env });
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
