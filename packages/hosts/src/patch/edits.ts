import { resolve } from "node:path";
import type { Edit, Request } from "../protocol/types.ts";
import { NO_FILE } from "../text/replace.ts";
import { applyChunks } from "./apply.ts";
import { filesNamedIn, type Operation, parsePatch } from "./parse.ts";

/** A patch is one write, however many files it has. */
export function patchCall(text: unknown, cwd: string): Request {
  const edits = typeof text === "string" ? patchEdits(text, cwd) : [];
  return edits.length > 0 ? { kind: "write", edits } : { kind: "unreadable", because: "the patch names no file" };
}

export function patchEdits(text: string, cwd: string): Edit[] {
  const patch = parsePatch(text);
  if ("operations" in patch) return patch.operations.flatMap((operation) => editsOf(operation, cwd));
  // The host may be more lenient, so a malformed patch is not taken for one that does nothing.
  return filesNamedIn(text).map((path) => ({ file: resolve(cwd, path), result: () => ({ unknown: patch.error }) }));
}

function editsOf(operation: Operation, cwd: string): Edit[] {
  const file = resolve(cwd, operation.path);
  if (operation.kind === "add") return [{ file, result: () => operation.content }];
  if (operation.kind === "delete") return [{ file, result: () => null }];
  const target = resolve(cwd, operation.moveTo ?? file);
  const update: Edit = {
    file: target,
    result(read) {
      const text = read(file);
      return typeof text === "string" ? applyChunks(text, operation.chunks) : (text ?? NO_FILE);
    },
  };
  return target === file ? [update] : [update, { file, result: () => null }];
}
