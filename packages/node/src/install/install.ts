import { join } from "node:path";
import type { Installation } from "@lehre/schema";
import { findUp } from "../files/paths.ts";
import { exists } from "../files/read.ts";
import { diagnoseHost } from "./doctor.ts";
import { bringAbout, contentOf } from "./files.ts";
import { HOST_SETUPS } from "./hosts.ts";
import { LAUNCHER, LAUNCHER_PATH, PLUGIN, PLUGIN_PATH } from "./launcher.ts";
import { withEntries, withoutEntries } from "./merge.ts";
import type { InstallTarget } from "./targets.ts";

export function install(root: string, target: InstallTarget): Installation {
  const setup = target === "opencode" ? undefined : HOST_SETUPS[target];
  const files: Record<string, string> = setup
    ? { [LAUNCHER_PATH]: LAUNCHER, [setup.file]: withEntries(setup, contentOf(root, setup.file)) }
    : { [PLUGIN_PATH]: PLUGIN };
  const changes = bringAbout(root, files);

  const { checks, notes } = diagnoseHost(root, target);
  const faults = checks
    .filter(({ state }) => state === "unguarded")
    .map(({ detail }) => `It does not work yet: ${detail}`);
  const isSubfolder = !exists(join(root, ".git")) && findUp(root, ".git") !== undefined;
  const placement = isSubfolder ? [`The agent reads these settings only when it is started in ${root}.`] : [];
  return { target, changes, notes: [...new Set(faults), ...placement, ...notes] };
}

export function uninstall(root: string, target: InstallTarget): Installation {
  if (target === "opencode") return { target, changes: bringAbout(root, { [PLUGIN_PATH]: null }), notes: [] };
  const setup = HOST_SETUPS[target];
  const changes = bringAbout(root, { [setup.file]: withoutEntries(setup, contentOf(root, setup.file)) });
  const isInUse = Object.values(HOST_SETUPS)
    .flatMap(({ file, others }) => [file, ...others].map((path) => contentOf(root, path)))
    .some((content) => content instanceof Uint8Array && Buffer.from(content).includes(LAUNCHER_PATH));
  return { target, changes: [...changes, ...(isInUse ? [] : bringAbout(root, { [LAUNCHER_PATH]: null }))], notes: [] };
}
