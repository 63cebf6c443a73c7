import { type Files, type Language, LehreError } from "@lehre/schema";
import { bytesFrom } from "./memory.ts";

export type FileChange =
  /** The whole file as it would be. Null is a deletion. */
  | { readonly path: string; readonly content: string | Uint8Array | null }
  /** An edit whose result cannot be rebuilt, and why. It passes only where no blocking rule reads the content. */
  | { readonly path: string; readonly unknown: string };

/** What a write does to one file. */
export type Change = { readonly path: string; readonly existed: boolean } & (
  | { readonly kind: "write"; readonly content: Uint8Array }
  | { readonly kind: "delete" }
  | { readonly kind: "unknown"; readonly because: string }
);

export function changeOf(change: FileChange, existed: boolean): Change {
  const { path } = change;
  if ("unknown" in change) return { path, existed, kind: "unknown", because: change.unknown };
  const { content } = change;
  if (content === null) return { path, existed, kind: "delete" };
  if (typeof content === "string" || content instanceof Uint8Array)
    return { path, existed, kind: "write", content: bytesFrom(content) };
  throw new LehreError("usage", `the content for ${path} must be a string, bytes or null`);
}

/** Whether an import that the changes leave alone may name something else after them. */
export async function redirectsImports(
  changes: readonly Change[],
  language: Language,
  before: Files,
  after: Files,
): Promise<boolean> {
  for (const { path, kind, existed } of changes) {
    if (kind === "unknown") continue;
    const comesOrGoes = kind === (existed ? "delete" : "write");
    if (language.isConfig(path) || (comesOrGoes && language.isImportable(path))) return true;
    if ((await language.isConfigIn?.(before, path)) || (await language.isConfigIn?.(after, path))) return true;
  }
  return false;
}
