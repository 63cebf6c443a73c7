import { baseNameOf, type Files, folderOf } from "@lehre/schema";

export const MODULE_EXTENSION = ".py";
export const PACKAGE_FILE = "__init__.py";
export const EXTENSIONS: readonly string[] = [MODULE_EXTENSION, ".pyi", ".pyw"];

export function isPythonFile(path: string): boolean {
  return EXTENSIONS.some((extension) => path.endsWith(extension));
}

export function isStub(path: string): boolean {
  return path.endsWith(".pyi");
}

/** Such a file says how to build its folder. */
export function isBuildFile(path: string): boolean {
  return /(?:^|\/)(?:pyproject\.toml|setup\.py|setup\.cfg)$/.test(path);
}

/** Such a file only lists what its folder needs installed. */
export function isRequirementsFile(path: string): boolean {
  if (!/\.(?:txt|in)$/.test(path)) return baseNameOf(path) === "Pipfile";
  return baseNameOf(path).includes("requirements") || baseNameOf(folderOf(path)) === "requirements";
}

/** Any file that can declare source roots or dependencies. */
export function isManifest(path: string): boolean {
  return (
    isBuildFile(path) ||
    isRequirementsFile(path) ||
    /(?:^|\/)(?:hatch\.toml|tox\.ini|\.?pytest\.(?:ini|toml)|environment(?:[-_.]\w+)?\.ya?ml)$/.test(path)
  );
}

/** Whether a manifest can take its requirements from this file, as with `-r`. */
export function isIncludable(path: string): boolean {
  return /\.(?:txt|in|pip)$/.test(path);
}

/** Whether this is the file of a package that takes in the other folders of its name. */
export async function extendsPath(files: Files, path: string): Promise<boolean> {
  if (baseNameOf(path) !== PACKAGE_FILE) return false;
  return (await files.lines(path)).some((line) => /^[^#]*\b(?:extend_path|declare_namespace)\s*\(/.test(line));
}

/** Where a module is: its path without `.py` or `/__init__.py`. */
export function locationOf(path: string): string {
  const stem = path.slice(0, path.lastIndexOf("."));
  return baseNameOf(stem) === "__init__" ? folderOf(stem) : stem;
}
