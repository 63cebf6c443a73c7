import { LehreError } from "@lehre/schema";
import { pathPrefixOf } from "../project/location.ts";
import { diagnoseHost } from "./doctor.ts";
import { contentOf, writeFiles } from "./files.ts";
import { installGitHook, uninstallGitHook } from "./git-hook.ts";
import { HOST_SETUPS } from "./hosts.ts";
import { LAUNCHER, LAUNCHER_PATH, PLUGIN, PLUGIN_PATH } from "./launcher.ts";
import { withEntries, withoutEntries } from "./merge.ts";
import type { Installation } from "./results.ts";
import { skillFiles } from "./skills.ts";
import type { InstallOptions, InstallTarget } from "./targets.ts";
import { installWorkflow, uninstallWorkflow } from "./workflow.ts";

export function install(root: string, target: InstallTarget, { action, fallback }: InstallOptions): Installation {
  if (action !== undefined && target !== "github") throw new LehreError("--action goes with `install github`");
  if (target === "git") return installGitHook(root, fallback);
  if (target === "github") return installWorkflow(root, action);
  const setup = target === "opencode" ? undefined : HOST_SETUPS[target];
  const files: Record<string, string> = setup
    ? { [LAUNCHER_PATH]: LAUNCHER, [setup.file]: withEntries(setup, contentOf(root, setup.file)) }
    : { [PLUGIN_PATH]: PLUGIN };
  const changes = writeFiles(root, { ...files, ...(target === "claude" && skillFiles(root, true)) });

  const { checks, notes } = diagnoseHost(root, target);
  const faults = checks
    .filter(({ state }) => state === "unguarded")
    .map(({ detail }) => `It does not work yet: ${detail}`);
  const placement = pathPrefixOf(root) ? [`The agent reads these settings only when it is started in ${root}.`] : [];
  return { target, changes, notes: [...new Set(faults), ...placement, ...notes] };
}

export function uninstall(root: string, target: InstallTarget): Installation {
  if (target === "git") return uninstallGitHook(root);
  if (target === "github") return uninstallWorkflow(root);
  if (target === "opencode") return { target, changes: writeFiles(root, { [PLUGIN_PATH]: null }), notes: [] };
  const setup = HOST_SETUPS[target];
  const rewritten = [setup.file, ...setup.others.filter((path) => path.endsWith(".json"))].map((file) => [
    file,
    withoutEntries({ ...setup, file }, contentOf(root, file)),
  ]);
  const changes = writeFiles(root, {
    ...Object.fromEntries(rewritten),
    ...(target === "claude" && skillFiles(root, false)),
  });
  const isInUse = Object.values(HOST_SETUPS)
    .flatMap(({ file, others }) => [file, ...others].map((path) => contentOf(root, path)))
    .some((content) => content instanceof Uint8Array && Buffer.from(content).includes(LAUNCHER_PATH));
  return { target, changes: [...changes, ...(isInUse ? [] : writeFiles(root, { [LAUNCHER_PATH]: null }))], notes: [] };
}
