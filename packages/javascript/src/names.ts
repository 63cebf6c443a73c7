import { foldersUpFrom } from "@lehre/schema";

export const TYPESCRIPT: readonly string[] = [".ts", ".tsx", ".mts", ".cts"];
export const JAVASCRIPT: readonly string[] = [".js", ".jsx", ".mjs", ".cjs"];
export const COMPONENTS = [".vue", ".svelte", ".astro"] as const;
export const SCRIPT_EXTENSION = /(?:\.d)?\.(?:[cm]?[jt]s|[jt]sx)$/;

/** The same for a file and for every way to name it before it exists. */
export function scriptId(path: string): string {
  return path.replace(SCRIPT_EXTENSION, "").replace(/\/index$/, "");
}

export function packageNameOf(specifier: string): string {
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
}

export function canNamePackage(specifier: string): boolean {
  return /^(?:@[\w-][\w.-]*\/[\w-]|[a-z\d])[\w.-]*(?:\/|$)/i.test(specifier);
}

export function relativeSpecifier(folder: string, file: string): string {
  const above = foldersUpFrom(folder);
  const shared = above.find((each) => file.startsWith(`${each}/`)) ?? "";
  return ("../".repeat(above.indexOf(shared)) || "./") + file.slice(shared === "" ? 0 : shared.length + 1);
}

export function isScript(path: string): boolean {
  return SCRIPT_EXTENSION.test(path) || componentKindOf(path) !== undefined;
}

export type ComponentKind = (typeof COMPONENTS)[number];

export function componentKindOf(path: string): ComponentKind | undefined {
  return COMPONENTS.find((extension) => path.endsWith(extension));
}

/** A whole file that holds only this code. */
export function fileWith(code: string, path: string): string {
  const kind = componentKindOf(path);
  if (kind === undefined) return code;
  return kind === ".astro" ? `---\n${code}---\n` : `<script${kind === ".vue" ? " setup" : ""}>\n${code}</script>\n`;
}
