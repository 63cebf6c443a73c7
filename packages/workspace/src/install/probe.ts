import { type SpawnSyncOptionsWithStringEncoding, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { PluginHost } from "@lehre/hosts";
import { NOT_FOUND } from "@lehre/hosts/settings";
import { isFolder } from "../files/read.ts";

/** lehre refuses both in any project, so a refusal shows that the call reached it. */
export const PROBE_FILE = ".lehre/cache/probe";
export const PROBE_COMMAND = "lehre baseline";

const SECONDS = 20;

/** Runs a hook's command in a folder, as its host would. Returns what is wrong, if it does not refuse the event. */
export function probeCommand(root: string, folder: string, command: string, event: object): string | undefined {
  if (!isFolder(folder)) return `its command is to run in ${folder}, which is not a folder`;
  const input = JSON.stringify({ ...event, cwd: root });
  return faultOf(spawnSync(command, { ...optionsFor(folder), shell: true, input }));
}

// The plugin is an ES module in a .js file, which its host loads and Node 20 would not.
const AS_MODULE = `export const load = (url, context, next) => next(url, url.endsWith("/lehre.js") ? { ...context, format: "module" } : context);`;

export function probePlugin(root: string, { file, probeScript }: PluginHost, probe: object): string | undefined {
  const plugin = pathToFileURL(join(root, file)).href;
  const options = [
    "--no-warnings",
    "--loader",
    `data:text/javascript,${encodeURIComponent(AS_MODULE)}`,
    "--input-type=module",
    "-e",
    probeScript,
  ];
  return faultOf(spawnSync(process.execPath, [...options, plugin, root, JSON.stringify(probe)], optionsFor(root)));
}

function optionsFor(cwd: string): SpawnSyncOptionsWithStringEncoding {
  return {
    cwd,
    env: { ...process.env, CLAUDE_PROJECT_DIR: cwd },
    encoding: "utf8",
    timeout: SECONDS * 1000,
    windowsHide: true,
  };
}

function faultOf({ stdout, stderr, status }: SpawnSyncReturns<string>): string | undefined {
  if (/"(?:deny|ask)"/.test(stdout ?? "")) return undefined;
  if (status === null) return `its command gave no answer within ${SECONDS} s`;
  if (stderr.includes(NOT_FOUND))
    return "there is no lehre in the project's node_modules or on the PATH. Run: npm install --global @lehre/cli";
  if (process.env.LEHRE_DISABLE_GUARD === "1") return "LEHRE_DISABLE_GUARD is set";
  const lines = stderr.trim().split(/\r?\n/);
  const said = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0];
  return status === 0 ? "its command let a forbidden call pass" : `its command exited with ${status}: ${said}`;
}
