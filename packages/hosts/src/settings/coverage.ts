import type { CommandHost, Purpose } from "../host.ts";
import type { Entry } from "./read.ts";

/** The entries that serve a purpose. The agent does not wait for an asynchronous one. */
export function entriesFor<Each extends Entry>(host: CommandHost, purpose: Purpose, all: readonly Each[]): Each[] {
  return all.filter(({ event, handler }) => event === host.events[purpose] && handler.async !== true);
}

/** What these entries leave out of a purpose, if anything. */
export function coverageGap(host: CommandHost, purpose: Purpose, all: readonly Entry[]): string | undefined {
  const entries = entriesFor(host, purpose, all);
  if (entries.length === 0) return `lehre has no hook for ${host.events[purpose]} that the agent waits for`;
  const tools = purpose === "writes" || purpose === "shell" ? host.tools[purpose] : [];
  const missed = tools.filter((tool) => !entries.some(({ matcher }) => covers(matcher, tool)));
  return missed.length > 0 ? `its matcher leaves out ${missed.join(", ")}` : undefined;
}

function covers(matcher: string, tool: string): boolean {
  if (matcher === "" || matcher === "*") return true;
  try {
    return /^[\w|]+$/.test(matcher) ? matcher.split("|").includes(tool) : new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}
