import { dirname } from "node:path";
import { canonicalJson, decodeText } from "@lehre/schema";
import { OWN_FILES } from "../launcher/scripts.ts";
import { COMMAND_HOSTS } from "../table.ts";
import { forFile, hooksOf } from "./merge.ts";
import { type Entry, type FileContent, lehreEntries, readSettings, switchesOff } from "./read.ts";
import { rejectionOf } from "./rejections.ts";

/** Agents run a hook from settings with a stray byte in them, so it needs protecting there too. */
const textOf = (content: FileContent): string => decodeText(content instanceof Uint8Array ? content : "");

/** The ways in which a change to a file could keep lehre's hook from running. */
export function hookBreakages(path: string, current: FileContent, next: FileContent): string[] {
  const own = OWN_FILES.get(path.toLowerCase());
  if (own === undefined) return settingsBreakages(path, current, next);
  const [was, is] = [current, next].map((content) => textOf(content).replaceAll("\r\n", "\n"));
  return was === "" || is === was || is === own ? [] : ["this file is lehre's own"];
}

export function installsHook(path: string, content: FileContent): boolean {
  const settings = readSettings(path, textOf(content));
  return OWN_FILES.has(path) || ("values" in settings && lehreEntries(settings.values).length > 0);
}

function settingsBreakages(path: string, current: FileContent, next: FileContent): string[] {
  const read = readSettings(path, textOf(current));
  const was = "values" in read ? read : { values: {}, isStrict: false };
  const entries = lehreEntries(was.values);
  const is = readSettings(path, next);
  if (!("values" in is))
    return entries.length > 0 ? [`lehre's hook would stop running: line ${is.line}: ${is.message}`] : [];

  const now = lehreEntries(is.values);
  const host = COMMAND_HOSTS.find(({ file, localFile }) => file === path || localFile === path);
  const hooks = host && hooksOf(forFile(host, path));
  // What `lehre install` writes today may take the place of any entry.
  const isKept = (entry: Entry): boolean =>
    [entry, ...lehreEntries({ hooks }).filter(({ event }) => event === entry.event)].some((wanted) =>
      now.some((each) => identityOf(each) === identityOf(wanted) && timeOf(each) >= timeOf(wanted)),
    );
  const wereOff = switchesOff(was.values);
  const allowsComments = COMMAND_HOSTS.some((each) => each.allowsComments && path.startsWith(dirname(each.file)));
  const turnsUnreadable = entries.length > 0 && was.isStrict && !is.isStrict && !allowsComments;
  // A file that is ignored already can be repaired one value at a time.
  const rejection = entries.length > 0 && !rejectionOf(path, was.values) && rejectionOf(path, is.values);
  return [
    ...(rejection ? [`the agent would ignore this whole file, and lehre's hook with it: ${rejection}`] : []),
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
