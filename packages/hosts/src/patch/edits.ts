import { resolve } from "node:path";
import type { Edit, Request, Text } from "../protocol/types.ts";
import { NO_FILE } from "../text/replace.ts";
import { applyChunks } from "./apply.ts";
import { type Chunk, filesNamedIn, type Operation, type Patch, parsePatch } from "./parse.ts";

/** Hosts share the format of a patch, but not its meaning. */
export interface Dialect {
  parse(text: string): Patch;
  apply(text: string, chunks: readonly Chunk[]): Text;
  /** An update does not see what the same patch has done to its file. */
  readonly updatesSavedText?: boolean;
  /** A file that is moved to its own path stays. Otherwise it is written and then deleted. */
  readonly survivesMoveToItself?: boolean;
}

const CODEX: Dialect = { parse: parsePatch, apply: applyChunks };

/** A patch is one write, however many files it has. */
export function patchCall(text: unknown, cwd: string, dialect: Dialect = CODEX): Request {
  const edits = typeof text === "string" ? patchEdits(text, cwd, dialect) : [];
  return edits.length > 0 ? { kind: "write", edits } : { kind: "unreadable", because: "the patch names no file" };
}

export function patchEdits(text: string, cwd: string, dialect: Dialect = CODEX): Edit[] {
  const patch = dialect.parse(text);
  if ("operations" in patch) return patch.operations.flatMap((operation) => editsOf(operation, cwd, dialect));
  // The host may be more lenient, so a malformed patch is not taken for one that does nothing.
  return filesNamedIn(text).map((path) => ({ file: resolve(cwd, path), result: () => ({ unknown: patch.error }) }));
}

function editsOf(operation: Operation, cwd: string, dialect: Dialect): Edit[] {
  const file = resolve(cwd, operation.path);
  if (operation.kind === "add") return [{ file, result: () => operation.content }];
  if (operation.kind === "delete") return [{ file, result: () => null }];
  const target = resolve(cwd, operation.moveTo ?? file);
  const update: Edit = {
    file: target,
    result(read, readSaved) {
      const text = (dialect.updatesSavedText ? readSaved : read)(file);
      return typeof text === "string" ? dialect.apply(text, operation.chunks) : (text ?? NO_FILE);
    },
  };
  const leaves = operation.moveTo !== undefined && (target !== file || !dialect.survivesMoveToItself);
  return leaves ? [update, { file, result: () => null }] : [update];
}
