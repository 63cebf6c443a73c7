import { record, recorded } from "./journal.ts";
import type { AgentSession } from "./review.ts";

/** lehre's own memory of a session's stops, for hosts that keep none. */
export interface StopRecord {
  /** Whether the last stop sent the agent back. */
  readonly wasSentBack: boolean;
  /** False if it cannot be noted. */
  noteSentBack(isSentBack: boolean): boolean;
  /** True the first time that it is given this notice. */
  isNews(notice: string): boolean;
}

export function stopRecordOf({ id, folders }: AgentSession): StopRecord {
  const wasSentBack = folders.some((folder) => recorded(folder, id, "stopped").at(-1) === "sent back");
  const note = (topic: "stopped" | "told", entry: string): boolean =>
    folders.map((folder) => record(folder, id, topic, entry)).includes(true);
  return {
    wasSentBack,
    noteSentBack: (isSentBack) => isSentBack === wasSentBack || note("stopped", isSentBack ? "sent back" : "let go"),
    isNews: (notice) =>
      !folders.some((folder) => recorded(folder, id, "told").includes(notice)) && note("told", notice),
  };
}
