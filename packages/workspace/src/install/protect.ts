import { type Change, refusal } from "@lehre/engine/internal";
import { hookBreakages, losesTrust } from "@lehre/hosts/settings";
import type { Finding } from "@lehre/schema";
import type { FileContent } from "../files/read.ts";

const KEEP = "Leave lehre's hook as it is, and change only the rest. If that cannot work, tell the user why.";
const UNTRUSTED = "Codex would skip lehre's hook, which has moved or changed, until a person trusts it again";
const KEEP_PLACE = "Leave lehre's hook as it is, and add other hooks after it.";

/** Refuses a change to a host's settings after which lehre's hook might no longer run. */
export function settingsFindings(change: Change, current: FileContent): Finding[] {
  const { path } = change;
  if (change.kind === "unknown") {
    return [refusal(path, `the result of this edit is unknown: ${change.because}`, "Write the whole file instead.")];
  }
  const next = change.kind === "write" ? change.content : undefined;
  const breakages = [...new Set(hookBreakages(path, current, next))];
  // Trust is each person's own, so a sweep cannot count its loss as a weakening.
  if (breakages.length === 0 && losesTrust(path, current, next)) return [refusal(path, UNTRUSTED, KEEP_PLACE)];
  return breakages.map((detail) => refusal(path, detail, KEEP));
}
