// Other tools' configuration. Anything may stand in it, so what has the wrong shape counts as absent.

import { posix } from "node:path";
import { readSettings } from "@lehre/hosts/settings";
import { isRecord } from "@lehre/schema";
import { LineCounter, parse, YAMLError } from "yaml";
import { shellText } from "./hook-script.ts";

export type Values = Readonly<Record<string, unknown>>;

export const recordOf = (value: unknown): Values => (isRecord(value) ? value : {});
/** A single value stands for a list of one. */
export const listOf = (value: unknown): unknown[] => [value ?? []].flat();
export const recordsIn = (value: unknown): Values[] => listOf(value).filter(isRecord);
export const textOf = (value: unknown): string => (typeof value === "object" ? "" : String(value ?? ""));
/** A command line, from itself or from its words. */
export const commandOf = (value: unknown): string =>
  Array.isArray(value) ? shellText(value.map(textOf)) : textOf(value);

/** The values, or where and why the file does not parse. */
export function parseConfig(path: string, text: string): Values | string {
  if (/\.(?:jsonc?|toml)$/.test(path)) {
    const read = readSettings(path, text);
    return "values" in read ? read.values : `line ${read.line}, column ${read.column}: ${read.message}`;
  }
  const lineCounter = new LineCounter();
  try {
    return recordOf(parse(text, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" }));
  } catch (error) {
    // An alias without an anchor is found after parsing, and has no place.
    const place = error instanceof YAMLError && lineCounter.linePos(error.pos[0]);
    const cause = `it is not YAML: ${error instanceof Error ? error.message : error}`;
    return place ? `line ${place.line}, column ${place.col}: ${cause}` : cause;
  }
}

/** Whether these folders, each within the one before, lead from the top to the project with this path prefix. */
export function leadsTo(prefix: string, ...folders: string[]): boolean {
  return posix.join(".", ...folders, "/") === (prefix || "./");
}
