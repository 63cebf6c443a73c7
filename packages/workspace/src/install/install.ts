import { COMMAND_HOSTS, HOSTS, LAUNCHER_PATH } from "@lehre/hosts";
import { LAUNCHER, pluginText, withEntries, withoutEntries } from "@lehre/hosts/settings";
import { LehreError } from "@lehre/schema";
import { pathPrefixOf } from "../project/location.ts";
import { diagnoseHost } from "./doctor.ts";
import { contentOf, writeFiles } from "./files.ts";
import { installGitHook, uninstallGitHook } from "./git-hook.ts";
import type { Installation } from "./results.ts";
import { skillFiles } from "./skills.ts";
import type { InstallOptions, InstallTarget } from "./targets.ts";
import { installWorkflow, uninstallWorkflow } from "./workflow.ts";

export function install(root: string, target: InstallTarget, { action, fallback }: InstallOptions): Installation {
  if (action !== undefined && target !== "github") throw new LehreError("usage", "--action goes with `install github`");
  if (target === "git") return installGitHook(root, fallback);
  if (target === "github") return installWorkflow(root, action);
  const host = HOSTS[target];
  const files =
    host.kind === "plugin"
      ? { [host.file]: pluginText(host) }
      : { [LAUNCHER_PATH]: LAUNCHER, [host.file]: withEntries(host, contentOf(root, host.file)) };
  const changes = writeFiles(root, { ...files, ...(host.skills && skillFiles(root, host.skills, true)) });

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
  const host = HOSTS[target];
  const skills = host.skills ? skillFiles(root, host.skills, false) : {};
  if (host.kind === "plugin") return { target, changes: writeFiles(root, { [host.file]: null, ...skills }), notes: [] };
  const rewritten = [host.file, ...host.otherFiles.filter((path) => path.endsWith(".json"))].map((file) => [
    file,
    withoutEntries({ ...host, file }, contentOf(root, file)),
  ]);
  const changes = writeFiles(root, { ...Object.fromEntries(rewritten), ...skills });
  const isInUse = COMMAND_HOSTS.flatMap(({ file, otherFiles }) =>
    [file, ...otherFiles].map((path) => contentOf(root, path)),
  ).some((content) => content instanceof Uint8Array && Buffer.from(content).includes(LAUNCHER_PATH));
  return { target, changes: [...changes, ...(isInUse ? [] : writeFiles(root, { [LAUNCHER_PATH]: null }))], notes: [] };
}
