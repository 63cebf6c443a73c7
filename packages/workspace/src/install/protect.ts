import { type Change, refusal } from "@lehre/engine/internal";
import { canonicalJson, decodeText, type Finding } from "@lehre/schema";
import { bytesOf, type FileContent } from "../files/read.ts";
import { entriesOf, HOST_SETUPS } from "./hosts.ts";
import { LAUNCHER, LAUNCHER_PATH, PLUGIN, PLUGIN_PATH } from "./launcher.ts";
import { type Entry, lehreEntries, readSettings, switchesOff } from "./settings.ts";

const KEEP = "Leave lehre's hook as it is, and change only the rest. If that cannot work, tell the user why.";

/** Refuses a change to a host's settings after which lehre's hook might no longer run. */
export function settingsFindings(change: Change, current: FileContent): Finding[] {
  const { path } = change;
  if (change.kind === "unknown") {
    return [refusal(path, `the result of this edit is unknown: ${change.because}`, "Write the whole file instead.")];
  }
  const next = change.kind === "write" ? change.content : undefined;
  return [...new Set(harmsOf(path, current, next))].map((harm) => refusal(path, harm, KEEP));
}

const OWN_FILES = new Map([
  [PLUGIN_PATH, PLUGIN],
  [LAUNCHER_PATH, LAUNCHER],
]);

export function harmsOf(path: string, current: FileContent, next: FileContent): string[] {
  const own = OWN_FILES.get(path.toLowerCase());
  if (own === undefined) return settingsHarms(path, current, next);
  const [was, is] = [current, next].map((content) => decodeText(bytesOf(content) ?? "").replaceAll("\r\n", "\n"));
  return was === "" || is === was || is === own ? [] : ["this file is lehre's own"];
}

export function installsHook(path: string, content: FileContent): boolean {
  const settings = readSettings(path, content);
  return OWN_FILES.has(path) || ("values" in settings && lehreEntries(settings.values).length > 0);
}

function settingsHarms(path: string, current: FileContent, next: FileContent): string[] {
  const read = readSettings(path, current);
  const was = "values" in read ? read : { values: {}, isStrict: false };
  const entries = lehreEntries(was.values);
  const is = readSettings(path, next);
  if (!("values" in is))
    return entries.length > 0 ? [`lehre's hook would stop running: line ${is.line}: ${is.message}`] : [];

  const now = lehreEntries(is.values);
  const setup = Object.values(HOST_SETUPS).find(({ file }) => file === path);
  const hooks = Object.fromEntries([...(setup ? entriesOf(setup) : [])].map(([event, entry]) => [event, [entry]]));
  // What `lehre install` writes today may take the place of any entry.
  const isKept = (entry: Entry): boolean =>
    [entry, ...lehreEntries({ hooks }).filter(({ event }) => event === entry.event)].some((wanted) =>
      now.some((each) => identityOf(each) === identityOf(wanted) && timeOf(each) >= timeOf(wanted)),
    );
  const wereOff = switchesOff(was.values);
  // Only Gemini CLI reads JSON with comments.
  const turnsUnreadable = entries.length > 0 && was.isStrict && !is.isStrict && !path.startsWith(".gemini/");
  return [
    ...entries
      .filter((entry) => !isKept(entry))
      .map(({ event }) => `this removes or changes lehre's hook for ${event}`),
    ...(switchesOff(is.values).some((name) => !wereOff.includes(name))
      ? ["this would keep lehre's hook from running"]
      : []),
    ...(turnsUnreadable
      ? ["lehre's hook would stop running: the agent reads this file as JSON without comments or trailing commas"]
      : []),
  ];
}

function identityOf({ event, matcher, handler }: Entry): string {
  const { timeout, timeoutSec, ...rest } = handler;
  return canonicalJson([event, matcher, rest, typeof timeout, typeof timeoutSec]);
}

function timeOf({ handler }: Entry): number {
  return Number(handler.timeout ?? handler.timeoutSec) || 0;
}
