import { HOSTS, type Purpose } from "@lehre/hosts";
import { coverageGap } from "@lehre/hosts/settings";
import { projectFiles } from "./host-files.ts";
import { load } from "./host-settings.ts";

/** Only entries that name their host count: one that does not would take itself for the repeat. */
export function copilotHasOwnHook(folder: string, purpose: Purpose): boolean {
  const { entries } = load(HOSTS.copilot, projectFiles(folder, HOSTS.copilot));
  return (
    coverageGap(
      HOSTS.copilot,
      purpose,
      entries.filter(({ command }) => command.includes("--host copilot")),
    ) === undefined
  );
}
