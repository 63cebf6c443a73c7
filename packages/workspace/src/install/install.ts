import { COMMAND_HOSTS, HOSTS, type Host, LAUNCHER_PATH } from "@lehre/hosts";
import { LAUNCHER, pluginText, withEntries, withoutEntries } from "@lehre/hosts/settings";
import { LehreError } from "@lehre/schema";
import { pathPrefixOf } from "../project/location.ts";
import { contentOf, writeFiles } from "./files.ts";
import { installGitHook, uninstallGitHook } from "./git-hook.ts";
import { diagnoseHost } from "./host-doctor.ts";
import { loadedFiles } from "./host-files.ts";
import { load } from "./host-settings.ts";
import { fileForTop, localCopy, withoutIgnoreEntry } from "./reach.ts";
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
      : {
          [LAUNCHER_PATH]: LAUNCHER,
          [host.file]: withEntries(host, contentOf(root, host.file)),
          ...localCopy(root, host),
        };
  const changes = writeFiles(root, { ...files, ...(host.skills && skillFiles(root, host.skills, true)) });

  const isLoaded = host.kind === "plugin" || load(host, loadedFiles(root, host, root)).entries.length > 0;
  const manual = isLoaded ? undefined : fileForTop(root, host);
  if (manual) return { target, changes, manual, notes: ["The agent reads hooks only at the top of the repository."] };

  const { checks, notes } = diagnoseHost(root, target, root);
  const faults = checks
    .filter(({ state }) => state === "unguarded")
    .map(({ detail }) => `It does not work yet: ${detail}`);
  return { target, changes, notes: [...new Set(faults), ...placementNotes(root, host, files), ...notes] };
}

function placementNotes(root: string, host: Host, files: object): string[] {
  if (host.kind === "command" && host.looksIn === "start" && !(host.localFile && host.localFile in files))
    return [`The agent reads these settings only when it is started in ${root}.`];
  const isAtTop = host.kind === "command" && host.looksIn === "top";
  return pathPrefixOf(root) && !isAtTop
    ? [`The agent does not read these settings when it is started above ${root}.`]
    : [];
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
  const changes = writeFiles(root, { ...Object.fromEntries(rewritten), ...withoutIgnoreEntry(root, host), ...skills });
  const isInUse = COMMAND_HOSTS.flatMap(({ file, otherFiles }) =>
    [file, ...otherFiles].map((path) => contentOf(root, path)),
  ).some((content) => content instanceof Uint8Array && Buffer.from(content).includes(LAUNCHER_PATH));
  const atTop = fileForTop(root, host)?.path;
  return {
    target,
    changes: [...changes, ...(isInUse ? [] : writeFiles(root, { [LAUNCHER_PATH]: null }))],
    notes: atTop && contentOf(root, atTop) ? [`Delete ${atTop} too. It is outside the project, so it was left.`] : [],
  };
}
