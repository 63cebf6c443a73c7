// What it takes for a host to load lehre's hook, when it is not started where the project's settings are.
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { CommandHost } from "@lehre/hosts";
import { forFile, inFolder, withEntries } from "@lehre/hosts/settings";
import { LehreError } from "@lehre/schema";
import { isLink } from "../files/links.ts";
import { isFolder } from "../files/read.ts";
import { git } from "../git/run.ts";
import { pathPrefixOf } from "../project/location.ts";
import { contentOf, shownPath, textAt } from "./files.ts";
import type { Installation } from "./results.ts";

type Files = Record<string, string | null>;

const IGNORE_HEADER = "# Added by `lehre install`: each person has their own.";

/** The host reads its `localFile` only at the top of a repository's first checkout. */
function canCopy(root: string, host: CommandHost): boolean {
  return host.localFile !== undefined && isFolder(join(root, ".git")) && root !== homedir();
}

/** The hooks once more in the person's own file, kept out of git. A file that cannot take them is left alone. */
export function localCopy(root: string, host: CommandHost): Files {
  const { localFile } = host;
  if (!localFile || !canCopy(root, host) || isLink(join(root, localFile))) return {};
  try {
    const copy = { [localFile]: withEntries(forFile(host, localFile), contentOf(root, localFile)) };
    const { path, lines } = ignoreEntry(localFile);
    const text = textAt(root, path) ?? "";
    const isSettled = text.includes(IGNORE_HEADER) || git(root, ["check-ignore", "-q", localFile]).status === 0;
    return isSettled ? copy : { ...copy, [path]: lines + text };
  } catch (error) {
    if (error instanceof LehreError) return {};
    throw error;
  }
}

/** Takes back what `localCopy` told git. */
export function withoutIgnoreEntry(root: string, { localFile }: CommandHost): Files {
  if (!localFile) return {};
  const { path, lines } = ignoreEntry(localFile);
  const text = textAt(root, path) ?? "";
  const found = [lines, lines.replaceAll("\n", "\r\n")].find((each) => text.includes(each));
  return found ? { [path]: text.replace(found, "") || null } : {};
}

function ignoreEntry(file: string): { path: string; lines: string } {
  const folder = dirname(file);
  return { path: `${folder}/.gitignore`, lines: `${IGNORE_HEADER}\n${file.slice(folder.length)}\n` };
}

/** For a host that reads only the top of the repository. That is outside the project, so the user writes it. */
export function fileForTop(root: string, host: CommandHost): Installation["manual"] {
  const folder = pathPrefixOf(root).slice(0, -1);
  if (host.looksIn !== "top" || folder === "") return undefined;
  const path = shownPath(
    root,
    host.file.replace(/\.json$/, () => `-${folder.replaceAll("/", "-")}.json`),
  );
  return { path, action: "add", text: withEntries(inFolder(host, folder), undefined).trimEnd() };
}

/** Why the host does not load the project's hooks, and what to do. */
export function outOfReach(root: string, name: string, host: CommandHost): string {
  const manual = fileForTop(root, host);
  if (manual)
    return `the agent reads hooks only at the top of the repository. Run \`lehre install ${name}\`, and save what it prints as ${manual.path}`;
  const cause = `started in this folder, the agent does not read ${host.file}. Start it in ${root}`;
  if (canCopy(root, host))
    return `${cause}, or run \`lehre install ${name}\`, which adds the hook to ${host.localFile}`;
  return host.looksIn === "start"
    ? `${cause}, or copy lehre's hooks from that file to ~/${host.home.folder}/${host.home.files[0]}`
    : cause;
}
