import { baseNameOf, folderOf } from "@lehre/schema";

export const MODULE_EXTENSION = ".py";
export const PACKAGE_FILE = "__init__.py";
export const EXTENSIONS: readonly string[] = [MODULE_EXTENSION, ".pyi", ".pyw"];

export function isPythonFile(path: string): boolean {
  return EXTENSIONS.some((extension) => path.endsWith(extension));
}

/** Such a file makes its folder a source root. */
export function isManifest(path: string): boolean {
  return /(?:^|\/)(?:pyproject\.toml|setup\.py|setup\.cfg)$/.test(path);
}

/** Where a module is: its path without `.py` or `/__init__.py`. */
export function locationOf(path: string): string {
  const stem = path.slice(0, path.lastIndexOf("."));
  return baseNameOf(stem) === "__init__" ? folderOf(stem) : stem;
}
