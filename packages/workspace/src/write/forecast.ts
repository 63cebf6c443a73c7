// A guess from the bare text of the ruleset and the files. A wrong one costs a few milliseconds, and changes no verdict.
import { dirname, join } from "node:path";
import { type CheckKind, isSourcePath, MAX_RULESET_BYTES, MAX_SOURCE_BYTES, RULESET_PATH } from "@lehre/schema";
import { realPath } from "../files/paths.ts";
import { bytesOf, readFile } from "../files/read.ts";
import { isSlowToList } from "../git/index-file.ts";
import { projectAbove } from "../project/location.ts";
import type { FileChange } from "./check.ts";

// `python-import` is not here, since most writes pass it without a listing.
const LISTING_KINDS: readonly CheckKind[] = ["layers", "independence", "no-cycles", "unit-boundaries", "js-import"];
const IMPORT_LINES = /^.*import.*/gm;

/** The root of a large project whose files this write will probably need to have listed. */
export function likelyToBeListed(changes: readonly FileChange[]): string | undefined {
  const sources = changes.filter(({ path }) => isSourcePath(path));
  const root = sources[0] && projectAbove(dirname(sources[0].path));
  if (root === undefined) return undefined;
  const ruleset = textOf(bytesOf(readFile(join(root, RULESET_PATH), MAX_RULESET_BYTES)));
  const isLikely =
    LISTING_KINDS.some((kind) => ruleset.includes(`"${kind}"`)) && isSlowToList(root) && sources.some(movesImports);
  return isLikely ? realPath(root) : undefined;
}

function movesImports(change: FileChange): boolean {
  if ("unknown" in change) return false;
  const old = bytesOf(readFile(change.path, MAX_SOURCE_BYTES));
  return !old || change.content === null || importLinesOf(old) !== importLinesOf(change.content);
}

function importLinesOf(content: string | Uint8Array): string {
  return textOf(content).match(IMPORT_LINES)?.join("\n") ?? "";
}

function textOf(content: string | Uint8Array | undefined): string {
  return content instanceof Uint8Array ? new TextDecoder().decode(content) : String(content ?? "");
}
