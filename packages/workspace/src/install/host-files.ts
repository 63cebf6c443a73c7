// Which settings an agent loads depends on where it is started.
import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { CommandHost } from "@lehre/hosts";
import { within } from "../files/paths.ts";
import { isFolder } from "../files/read.ts";
import { inMainCheckout, shownPath, topOf } from "./files.ts";

export interface HostFile {
  readonly file: string;
  /** The name that the host knows such a file by, which tells its format. */
  readonly kind: string;
  readonly shown: string;
  readonly isPersonal: boolean;
}

export function homeOf({ home }: CommandHost): string {
  return (home.variable && process.env[home.variable]) || join(homedir(), home.folder);
}

/** The files that `install` writes or a person may have added, whether the host reads them or not. */
export function projectFiles(root: string, host: CommandHost): HostFile[] {
  return filesIn(root, root, host);
}

/** The files that the host loads when it is started in `start`. They need not exist. */
export function loadedFiles(root: string, host: CommandHost, start: string): HostFile[] {
  const top = topOf(start);
  const folders = { start: [start], top: [top], between: foldersUp(start, top), root: [root] }[host.looksIn ?? "root"];
  const files = [
    ...folders.flatMap((folder) => filesIn(root, folder, host)),
    ...(host.looksIn === "top" ? neighbours(root, top, host) : []),
    ...(host.localFile ? [fileIn(root, inMainCheckout(top), host.localFile)] : []),
    ...personalFiles(host),
  ];
  return files.filter(({ file }, at) => files.findIndex((each) => each.file === file) === at);
}

export function borrowedFiles(root: string, host: CommandHost): HostFile[] {
  return (host.borrowedFiles ?? []).map((kind) => fileIn(root, topOf(root), kind));
}

function filesIn(root: string, folder: string, { file, otherFiles }: CommandHost): HostFile[] {
  return [file, ...otherFiles].map((kind) => fileIn(root, folder, kind));
}

function fileIn(root: string, folder: string, kind: string, path: string = kind): HostFile {
  const file = join(folder, path);
  return { file, kind, shown: shownPath(root, file), isPersonal: false };
}

function foldersUp(folder: string, top: string): string[] {
  return folder === top ? [top] : [folder, ...foldersUp(dirname(folder), top)];
}

/** Copilot reads every file in its folder of hooks. */
function neighbours(root: string, top: string, { file }: CommandHost): HostFile[] {
  const folder = join(top, dirname(file));
  const names = isFolder(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.map((name) => fileIn(root, top, file, join(dirname(file), name)));
}

function personalFiles(host: CommandHost): HostFile[] {
  return host.home.files.map((name) => {
    const file = join(homeOf(host), name);
    const inHome = within(homedir(), file);
    return { file, kind: `${host.home.folder}/${name}`, shown: inHome ? `~/${inHome}` : file, isPersonal: true };
  });
}
