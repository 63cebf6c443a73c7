import { isRecord, LehreError, withoutIfEmpty, withoutValue, withValue } from "@lehre/schema";
import type { CommandHost } from "../host.ts";
import { COPY_VARIABLE } from "../launcher/command.ts";
import { type Entry, type FileContent, lehreEntries, readSettings, type Settings, type Values } from "./read.ts";

/** lehre's entries, by event. A sweep gets more time than a write. */
export function hooksOf({ events, tools, entry }: CommandHost): Record<string, [object]> {
  const matcherAt = (event: string): string | undefined =>
    (["writes", "shell"] as const).flatMap((kind) => (events[kind] === event ? tools[kind] : [])).join("|") ||
    undefined;
  const secondsAt = (event: string): number => (event === events.start || event === events.stop ? 120 : 30);
  return Object.fromEntries(Object.values(events).map((event) => [event, [entry(matcherAt(event), secondsAt(event))]]));
}

/** The host as it reads one of its other files. */
export function forFile(host: CommandHost, file: string): CommandHost {
  return { ...(file === host.localFile ? withFields(host, { env: { [COPY_VARIABLE]: "1" } }) : host), file };
}

/** The host with hooks that run in a folder of the repository. */
export function inFolder(host: CommandHost, cwd: string): CommandHost {
  return withFields(host, { cwd });
}

function withFields(host: CommandHost, fields: object): CommandHost {
  const amended = (entry: object): object =>
    "hooks" in entry && Array.isArray(entry.hooks)
      ? { ...entry, hooks: entry.hooks.map(amended) }
      : { ...entry, ...fields };
  return { ...host, entry: (matcher, seconds) => amended(host.entry(matcher, seconds)) };
}

/** A host's settings with lehre's entries in them, and all else as it was. */
export function withEntries(host: CommandHost, content: FileContent): string {
  const settings = usable(host, content);
  const hooks = hooksOf(host);
  if (isCurrent(host, settings.values)) return settings.text;

  let text = dropEntries(host, settings.text.trim() === "" ? "{}\n" : settings.text);
  for (const [key, value] of Object.entries(host.defaults ?? {}))
    if (!(key in settings.values)) text = withValue(text, [key], value);
  for (const [event, [entry]] of Object.entries(hooks)) text = withValue(text, ["hooks", event, -1], entry);
  return text;
}

/** Whether lehre's entries are those that it installs today. A timeout that someone has tuned does not count. */
export function isCurrent(host: CommandHost, values: Values): boolean {
  const identity = (entries: readonly Entry[]): string =>
    JSON.stringify(entries.map(({ event, matcher, command }) => [event, matcher, command]).sort());
  return identity(ownEntries({ values })) === identity(lehreEntries({ hooks: hooksOf(host) }));
}

/** Null if nothing else is in the file. */
export function withoutEntries(host: CommandHost, content: FileContent): string | null {
  const settings = usable(host, content);
  if (ownEntries(settings).length === 0) return content ? settings.text : null;
  const rest = usable(host, dropEntries(host, settings.text));
  const isBare = rest.isStrict && Object.keys(rest.values).every((key) => key in (host.defaults ?? {}));
  return isBare ? null : rest.text;
}

/** A list or an object that this leaves empty goes too. */
function dropEntries(host: CommandHost, text: string): string {
  const [entry] = ownEntries(usable(host, text));
  if (!entry) return text;
  const rest = [["hooks", entry.event], ["hooks"]].reduce(withoutIfEmpty, withoutValue(text, [...entry.path]));
  return rest === text ? text : dropEntries(host, rest);
}

/** A command that also does something else is the user's. */
function ownEntries({ values }: Pick<Settings, "values">): Entry[] {
  return lehreEntries(values).filter(({ command }) => !/[;&|>]/.test(command.replace(/"[^"]*"/g, "")));
}

function usable({ file, events }: CommandHost, content: FileContent | string): Settings {
  const settings = readSettings(file, content);
  if (!("values" in settings))
    throw new LehreError("invalid-file", "nothing was changed, as the settings cannot be read", file, [
      { ...settings, field: "" },
    ]);
  const { hooks = {} } = settings.values;
  const misshapen = isRecord(hooks)
    ? Object.values(events).find((event) => event in hooks && !Array.isArray(hooks[event]))
    : "";
  if (misshapen === undefined) return settings;
  throw new LehreError(
    "invalid-file",
    `nothing was changed: in ${file}, ${misshapen ? `hooks.${misshapen} must be a list` : "hooks must be an object"}`,
  );
}
