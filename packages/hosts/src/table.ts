import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { copilot } from "./copilot/index.ts";
import { cursor } from "./cursor/index.ts";
import { gemini } from "./gemini/index.ts";
import type { CommandHost, Host } from "./host.ts";
import { opencode } from "./opencode/index.ts";
import type { Payload, Protocol } from "./protocol/types.ts";

export const HOSTS = { claude, codex, gemini, cursor, copilot, opencode } as const satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;
export const HOST_NAMES = Object.keys(HOSTS) as readonly HostName[];
export const COMMAND_HOSTS: readonly CommandHost[] = Object.values(HOSTS).filter((host) => host.kind === "command");

/** Some hosts also run another's settings, so the command alone does not tell who is calling. */
export function protocolOf(event: Payload): Protocol {
  const protocols = COMMAND_HOSTS.map(({ protocol }) => protocol);
  return protocols.reduce((best, each) => (each.confidence(event) > best.confidence(event) ? each : best));
}

/** Whether a file of a project can hold lehre's hook, or switch it off. */
export function isHookSettings(path: string): boolean {
  return Object.values(HOSTS).some(({ protectedFiles }) => protectedFiles.test(path));
}
