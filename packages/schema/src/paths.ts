// Paths of a project: relative to its root, with forward slashes.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The root folder is the empty path. */
export function joinPath(folder: string, rest: string): string {
  return folder === "" || rest === "" ? folder + rest : `${folder}/${rest}`;
}

/** `folder`, then each folder above it, down to the root. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let current = folder; current !== ""; folders.push(current)) current = folderOf(current);
  return folders;
}

/** `rest` as seen from `folder`, without `.` and `..`. A path above the root starts with `../`. */
export function resolvePath(folder: string, rest: string): string {
  const names = folder === "" ? [] : folder.split("/");
  for (const name of rest.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}
