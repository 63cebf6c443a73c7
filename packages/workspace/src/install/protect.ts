import { type Change, refusal } from "@lehre/engine/internal";
import { hookBreakages } from "@lehre/hosts/settings";
import type { Finding } from "@lehre/schema";
import type { FileContent } from "../files/read.ts";

const KEEP = "Leave lehre's hook as it is, and change only the rest. If that cannot work, tell the user why.";

/** Refuses a change to a host's settings after which lehre's hook might no longer run. */
export function settingsFindings(change: Change, current: FileContent): Finding[] {
  const { path } = change;
  if (change.kind === "unknown") {
    return [refusal(path, `the result of this edit is unknown: ${change.because}`, "Write the whole file instead.")];
  }
  const next = change.kind === "write" ? change.content : undefined;
  return [...new Set(hookBreakages(path, current, next))].map((detail) => refusal(path, detail, KEEP));
}
