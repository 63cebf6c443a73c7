import { foldersUpFrom } from "@lehre/schema";

export const TYPESCRIPT: readonly string[] = [".ts", ".tsx", ".mts", ".cts"];
export const JAVASCRIPT: readonly string[] = [".js", ".jsx", ".mjs", ".cjs"];
export const SCRIPT_EXTENSION = /(?:\.d)?\.(?:[cm]?[jt]s|[jt]sx)$/;

/** The same for a file and for every way to name it before it exists. */
export function scriptId(path: string): string {
  return path.replace(SCRIPT_EXTENSION, "").replace(/\/index$/, "");
}

export function packageNameOf(specifier: string): string {
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
}

export function relativeSpecifier(folder: string, file: string): string {
  const above = foldersUpFrom(folder);
  const shared = above.find((each) => file.startsWith(`${each}/`)) ?? "";
  return ("../".repeat(above.indexOf(shared)) || "./") + file.slice(shared === "" ? 0 : shared.length + 1);
}

export function isScript(path: string): boolean {
  return SCRIPT_EXTENSION.test(path) || /\.(?:vue|svelte|astro)$/.test(path);
}
