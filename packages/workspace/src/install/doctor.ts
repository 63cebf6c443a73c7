import { homedir } from "node:os";
import { join } from "node:path";
import { type CommandHost, HOST_NAMES, HOSTS, type HostName, type PluginHost, type Purpose } from "@lehre/hosts";
import { type Entry, lehreEntries, OWN_FILES, readSettings, switchesOff } from "@lehre/hosts/settings";
import { causeOf } from "@lehre/schema";
import { exists } from "../files/read.ts";
import { ignoredByGit } from "../git/files.ts";
import { requireBaseline, requireRuleset } from "../project/documents.ts";
import type { Location } from "../project/location.ts";
import { bindsHere, openLocks } from "../scope/locks.ts";
import { contentOf } from "./files.ts";
import { diagnoseGit } from "./git-doctor.ts";
import { PROBE_COMMAND, PROBE_FILE, probeCommand, probePlugin } from "./probe.ts";
import type { Diagnosis, HostDiagnosis } from "./results.ts";
import { diagnoseWorkflow } from "./workflow-doctor.ts";

type Check = HostDiagnosis["checks"][number];

const PURPOSES: Readonly<Record<Purpose, string>> = {
  writes: "file writes",
  shell: "a person's decisions in the shell",
  start: "the note at the start",
  stop: "the stop sweep",
};

export async function doctor(location: Location): Promise<Diagnosis> {
  const { root } = location;
  const hosts = HOST_NAMES.map((name) => diagnoseHost(root, name));
  const repository = [diagnoseGit(root), await diagnoseWorkflow(root)];
  const problems = [() => requireRuleset(location), () => requireBaseline(root)].flatMap((load) => {
    try {
      load();
      return [];
    } catch (error) {
      return causeOf(error);
    }
  });
  const files = hosts.flatMap(({ host, installed }) => (installed ? HOSTS[host].file : []));
  const launchers = [...new Set([...OWN_FILES.keys(), ...files])].filter((path) => exists(join(root, path)));
  for (const path of (await ignoredByGit(root, launchers)) ?? [])
    problems.push(`git ignores ${path}, so teammates will not have it`);
  const isSound = [...hosts, ...repository].every(({ checks }) => checks.every(({ state }) => state !== "unguarded"));
  const binds = await bindsHere(root);
  const locks = openLocks(root);
  for (const { slug, fault } of locks.filter((lock) => lock.fault && binds(lock)))
    problems.push(`line ${slug} cannot be used: ${fault}`);
  const notes = locks
    .filter((lock) => !binds(lock))
    .map((lock) => `line ${lock.slug} is open on branch ${lock.branch}, so its scope does not hold here`);
  return {
    passed: isSound && problems.length === 0 && hosts.some(({ installed }) => installed),
    problems,
    notes,
    hosts,
    repository,
  };
}

export function diagnoseHost(root: string, name: HostName): HostDiagnosis & { readonly host: HostName } {
  const host = HOSTS[name];
  const checks = host.kind === "plugin" ? pluginChecks(root, host) : hookChecks(root, host);
  const installed = checks.length > 0;
  return { host: name, installed, checks, notes: installed ? (host.notes ?? []) : [] };
}

function checkOf(purpose: Purpose, fault: string | undefined): Check {
  return { what: PURPOSES[purpose], state: fault === undefined ? "guarded" : "unguarded", detail: fault ?? "" };
}

function pluginChecks(root: string, host: PluginHost): Check[] {
  if (!exists(join(root, host.file))) return [];
  return [
    checkOf("writes", probePlugin(root, host, host.writeProbe(PROBE_FILE))),
    checkOf("shell", probePlugin(root, host, host.shellProbe(PROBE_COMMAND))),
    { what: PURPOSES.stop, state: "unavailable", detail: "a plugin cannot send the agent back" },
  ];
}

function hookChecks(root: string, host: CommandHost): Check[] {
  const entries: Entry[] = [];
  const obstacles: string[] = [];
  let isMentioned = false;
  for (const path of [host.file, ...host.otherFiles]) {
    const content = contentOf(root, path);
    const settings = readSettings(path, content);
    if ("values" in settings) {
      entries.push(...lehreEntries(settings.values));
      obstacles.push(...switchesOff(settings.values).map((name) => `${name} in ${path} switches it off`));
      if (!settings.isStrict && !host.allowsComments)
        obstacles.push(`${path} has a comment or a trailing comma, which the agent cannot read`);
    } else if (content instanceof Uint8Array && Buffer.from(content).includes("lehre")) {
      isMentioned = true;
      obstacles.push(`${path}:${settings.line}:${settings.column} ${settings.message}`);
    }
  }
  if (entries.length === 0 && !isMentioned) return [];
  for (const path of [host.file, ...host.otherFiles]) {
    const personal = readSettings(path, contentOf(homedir(), path));
    if ("values" in personal)
      obstacles.push(...switchesOff(personal.values).map((name) => `${name} in ~/${path} switches it off`));
  }
  return (Object.keys(PURPOSES) as Purpose[]).map((purpose) =>
    checkOf(purpose, obstacles[0] ?? faultIn(root, host, purpose, entries)),
  );
}

function faultIn(root: string, host: CommandHost, purpose: Purpose, all: readonly Entry[]): string | undefined {
  const event = host.events[purpose];
  const entries = all.filter((entry) => entry.event === event && entry.handler.async !== true);
  if (entries.length === 0) return `lehre has no hook for ${event} that the agent waits for`;
  const tools = purpose === "writes" || purpose === "shell" ? host.tools[purpose] : [];
  const missed = tools.filter((tool) => !entries.some(({ matcher }) => covers(matcher, tool)));
  if (missed.length > 0) return `its matcher leaves out ${missed.join(", ")}`;
  // A real start or stop would sweep. That their command reaches lehre is all there is to learn.
  const probe = purpose === "shell" ? host.shellProbe(PROBE_COMMAND) : host.writeProbe(PROBE_FILE);
  return entries.map(({ command }) => probeCommand(root, command, probe)).find((fault) => fault !== undefined);
}

function covers(matcher: string, tool: string): boolean {
  if (matcher === "" || matcher === "*") return true;
  try {
    return /^[\w|]+$/.test(matcher) ? matcher.split("|").includes(tool) : new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}
