import { join } from "node:path";
import {
  BASELINE_PATH,
  type BaselineEntry,
  brokenFile,
  decodeStrictly,
  type Loaded,
  loadBaseline,
  loadRuleset,
  MAX_BASELINE_BYTES,
  MAX_RULESET_BYTES,
  markedEncoding,
  type Ruleset,
  requireLoaded,
} from "@lehre/schema";
import { type FileContent, readFile } from "../files/read.ts";
import { type Location, rulesetName } from "./location.ts";

export function readRuleset({ rulesetFile }: Location): Loaded<Ruleset> {
  return rulesetFrom(readFile(rulesetFile, MAX_RULESET_BYTES) ?? { unreadable: "it no longer exists" });
}

export function rulesetFrom(content: NonNullable<FileContent>): Loaded<Ruleset> {
  return loadFrom(content, loadRuleset);
}

/** A project without a baseline has an empty one. */
export function readBaseline(root: string): Loaded<BaselineEntry[]> {
  return baselineFrom(readFile(join(root, BASELINE_PATH), MAX_BASELINE_BYTES));
}

export function baselineFrom(content: FileContent): Loaded<BaselineEntry[]> {
  return content ? loadFrom(content, loadBaseline) : { status: "loaded", value: [], text: "" };
}

export function requireBaseline(root: string): BaselineEntry[] {
  return requireLoaded(readBaseline(root), "the baseline", BASELINE_PATH).value;
}

/** A file that cannot be read is a broken one, never a missing or an empty one. */
export function loadFrom<Value>(
  content: NonNullable<FileContent>,
  load: (bytes: Uint8Array) => Loaded<Value>,
): Loaded<Value> {
  return content instanceof Uint8Array ? load(content) : brokenFile(`cannot be read: ${content.unreadable}`);
}

/** A commit cannot be saved again, so a file in one keeps the meaning that it had while lehre took Windows-1252. */
export function asCommitted(content: FileContent): FileContent {
  if (!(content instanceof Uint8Array) || typeof decodeStrictly(content) === "string") return content;
  // Streaming keeps Node off a fast path that reads this encoding as Latin-1.
  return Buffer.from(new TextDecoder(markedEncoding(content) ?? "windows-1252").decode(content, { stream: true }));
}

export function requireRuleset(location: Location): { value: Ruleset; text: string } {
  return requireLoaded(readRuleset(location), "the ruleset", rulesetName(location));
}
