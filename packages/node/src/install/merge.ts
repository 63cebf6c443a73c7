import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@lehre/schema";
import { LehreError } from "../errors.ts";
import { withoutValue, withValue } from "../files/json-edit.ts";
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
  if (isDeepStrictEqual(identities(lehreEntries(settings.values)), identities(lehreEntries({ hooks: lists }))))
    return settings.text;

  let text = dropEntries(setup, settings.text.trim() === "" ? "{}\n" : settings.text);
  for (const [key, value] of Object.entries(setup.frame ?? {}))
    if (!(key in settings.values)) text = withValue(text, [key], value);
  for (const [event, entry] of wanted) text = withValue(text, ["hooks", event, -1], entry);
  return text;
}

/** Null if nothing else is in the file. */
export function withoutEntries(setup: HostSetup, content: FileContent): string | null {
  const { text, values } = usable(setup, content);
  if (lehreEntries(values).length === 0) return content ? text : null;
  const rest = parsed(setup, dropEntries(setup, text));
  const isBare = rest.isStrict && Object.keys(rest.values).every((key) => key in (setup.frame ?? {}));
  return isBare ? null : rest.text;
}

/** A list or an object that this leaves empty goes too. */
function dropEntries(setup: HostSetup, text: string): string {
  const { values } = parsed(setup, text);
  const [entry] = lehreEntries(values);
  if (!entry) return text;
  const hooks = isRecord(values.hooks) ? values.hooks : {};
  const list = hooks[entry.event];
  const isAlone = entry.path.length === 3 && Array.isArray(list) && list.length === 1;
  const depth = !isAlone ? entry.path.length : Object.keys(hooks).length > 1 ? 2 : 1;
  const rest = withoutValue(text, entry.path.slice(0, depth));
  return rest === text ? text : dropEntries(setup, rest);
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
