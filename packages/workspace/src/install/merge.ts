import { isDeepStrictEqual } from "node:util";
import { isRecord, LehreError } from "@lehre/schema";
import { withoutIfEmpty, withoutValue, withValue } from "../files/json-edit.ts";
import type { FileContent } from "../files/read.ts";
import { entriesOf, type HostSetup } from "./hosts.ts";
import { type Entry, lehreEntries, readSettings, type Settings } from "./settings.ts";

/** A host's settings with lehre's entries in them, and all else as it was. */
export function withEntries(setup: HostSetup, content: FileContent): string {
  const settings = usable(setup, content);
  const wanted = entriesOf(setup);
  const lists = Object.fromEntries([...wanted].map(([event, entry]) => [event, [entry]]));
  const identities = (entries: readonly Entry[]): unknown[] =>
    entries.map(({ event, matcher, command }) => [event, matcher, command].join("\0")).sort();
  // A timeout that someone has tuned stays.
  if (isDeepStrictEqual(identities(ownEntries(settings)), identities(lehreEntries({ hooks: lists }))))
    return settings.text;

  let text = dropEntries(setup, settings.text.trim() === "" ? "{}\n" : settings.text);
  for (const [key, value] of Object.entries(setup.frame ?? {}))
    if (!(key in settings.values)) text = withValue(text, [key], value);
  for (const [event, entry] of wanted) text = withValue(text, ["hooks", event, -1], entry);
  return text;
}

/** Null if nothing else is in the file. */
export function withoutEntries(setup: HostSetup, content: FileContent): string | null {
  const settings = usable(setup, content);
  if (ownEntries(settings).length === 0) return content ? settings.text : null;
  const rest = parsed(setup, dropEntries(setup, settings.text));
  const isBare = rest.isStrict && Object.keys(rest.values).every((key) => key in (setup.frame ?? {}));
  return isBare ? null : rest.text;
}

/** A list or an object that this leaves empty goes too. */
function dropEntries(setup: HostSetup, text: string): string {
  const [entry] = ownEntries(parsed(setup, text));
  if (!entry) return text;
  const rest = [["hooks", entry.event], ["hooks"]].reduce(withoutIfEmpty, withoutValue(text, [...entry.path]));
  return rest === text ? text : dropEntries(setup, rest);
}

/** A command that also does something else is the user's. */
function ownEntries({ values }: Settings): Entry[] {
  return lehreEntries(values).filter(({ command }) => !/[;&|>]/.test(command.replace(/"[^"]*"/g, "")));
}

function parsed(setup: HostSetup, text: string): Settings {
  return usable(setup, Buffer.from(text));
}

function usable({ file, events }: HostSetup, content: FileContent): Settings {
  const settings = readSettings(file, content);
  if (!("values" in settings))
    throw new LehreError("nothing was changed, as the settings cannot be read", file, [{ ...settings, field: "" }]);
  const { hooks = {} } = settings.values;
  const misshapen = isRecord(hooks)
    ? Object.values(events).find((event) => event in hooks && !Array.isArray(hooks[event]))
    : "";
  if (misshapen === undefined) return settings;
  throw new LehreError(
    `nothing was changed: in ${file}, ${misshapen ? `hooks.${misshapen} must be a list` : "hooks must be an object"}`,
  );
}
