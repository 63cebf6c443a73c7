// Codex runs a hook only while its place in the file and its content are those that the person trusted.
import { canonicalJson } from "@lehre/schema";
import { HOSTS } from "../table.ts";
import { type Entry, type FileContent, lehreEntries, readSettings } from "./read.ts";

const DEFAULT_SECONDS = 600;

/** Codex keeps the SHA-256 of `content`, under the file's path followed by `place`. */
export function codexIdentity({ event, matcher, handler, position }: Entry): { place: string; content: string } {
  const event_name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const { commandWindows, ...rest } = handler;
  const command = (process.platform === "win32" && commandWindows) || rest.command;
  const hooks = [{ timeout: DEFAULT_SECONDS, async: false, ...rest, command }];
  return {
    place: [event_name, ...position].join(":"),
    content: canonicalJson({ event_name, matcher: matcher || undefined, hooks }),
  };
}

/** Whether a hook of lehre's would need to be trusted again after a change to this file. */
export function losesTrust(path: string, current: FileContent, next: FileContent): boolean {
  if (![HOSTS.codex.file, ...HOSTS.codex.otherFiles].includes(path.toLowerCase())) return false;
  const identities = (content: FileContent): string[] => {
    const settings = readSettings(path, content);
    return "values" in settings ? lehreEntries(settings.values).map((each) => canonicalJson(codexIdentity(each))) : [];
  };
  const now = identities(next);
  return identities(current).some((each) => !now.includes(each));
}
