import type { CommandHost } from "@lehre/hosts";
import { type Entry, lehreEntries, readSettings, rejectionOf, switchesOff } from "@lehre/hosts/settings";
import { MAX_SOURCE_BYTES } from "@lehre/schema";
import { readFile } from "../files/read.ts";
import type { HostFile } from "./host-files.ts";

export interface LoadedEntry extends Entry {
  readonly source: HostFile;
}

/** What a host makes of some settings files. */
export interface Loaded {
  readonly entries: readonly LoadedEntry[];
  /** For each file that has lehre's hook and that the host ignores, why. */
  readonly dropped: readonly string[];
  /** The settings that turn hooks off. */
  readonly switches: readonly string[];
}

export function load(host: CommandHost, files: readonly HostFile[]): Loaded {
  const each = files.map((file) => loadOne(host, file));
  return {
    entries: each.flatMap(({ entries = [] }) => entries),
    dropped: each.flatMap(({ dropped = [] }) => dropped),
    switches: each.flatMap(({ switches = [] }) => switches),
  };
}

function loadOne(host: CommandHost, source: HostFile): Partial<Loaded> {
  const { file, kind, shown } = source;
  const content = readFile(file, MAX_SOURCE_BYTES);
  const settings = readSettings(kind, content);
  if (!("values" in settings)) {
    const isMentioned = content instanceof Uint8Array && Buffer.from(content).includes("lehre");
    return isMentioned ? { dropped: [`${shown}:${settings.line}:${settings.column} ${settings.message}`] } : {};
  }
  const entries = lehreEntries(settings.values).map((entry) => ({ ...entry, source }));
  const switches = switchesOff(settings.values).map((name) => `${name} in ${shown} switches it off`);
  const rejection = rejectionOf(kind, settings.values);
  const fault =
    settings.isStrict || host.allowsComments
      ? rejection && `the agent ignores all of ${shown}: ${rejection}`
      : `${shown} has a comment or a trailing comma, which the agent cannot read`;
  return fault ? { dropped: entries.length > 0 ? [fault] : [], switches } : { entries, switches };
}
