import { isRecord, LINES_PATH, type Loaded, readJson } from "@lehre/schema";
import type { LineProblem } from "./results.ts";
import { type State, versionFault } from "./state.ts";

/** The folder of a line of work, and a way to look at what its claims cite. */
export interface Line {
  readonly slug: string;
  /** Every file in the folder, by its path from there. */
  readonly files: readonly string[];
  /** A file of the folder. Undefined if it is missing or cannot be read. */
  text(file: string): string | undefined;
  /** How many lines a file of the project has. Undefined if it is no such file. */
  linesIn(path: string): number | undefined;
}

export const STATE_FILE = "state.json";
export const CLAIMS_FILE = "claims.jsonl";
/** Apart from the state, so that the hook can pass over a closed line without reading it. */
export const CLOSED_FILE = "closed.json";

export function problemIn({ slug }: Line, file: string, message: string, line: number | null = null): LineProblem {
  return { severity: "error", path: `${LINES_PATH}/${slug}/${file}`, line, message };
}

export function isClosed({ files }: Line): boolean {
  return files.includes(CLOSED_FILE);
}

/** A JSON object in the line's folder, or what is wrong with it. */
export function objectIn(line: Line, file: string): State | LineProblem[] {
  const text = line.text(file);
  if (text === undefined) return [problemIn(line, file, "this file is missing or cannot be read")];
  const loaded: Loaded<unknown> = readJson(text);
  if (loaded.status !== "loaded")
    return loaded.problems.map((problem) => problemIn(line, file, problem.message, problem.line));
  return isRecord(loaded.value) ? loaded.value : [problemIn(line, file, "it must hold a JSON object")];
}

/** The state, or the one reason why nobody may go on with the line. */
export function stateOf(line: Line): State | LineProblem[] {
  const state = objectIn(line, STATE_FILE);
  const fault = Array.isArray(state) ? undefined : versionFault(state);
  return fault ? [problemIn(line, STATE_FILE, fault)] : state;
}

export function resultsIn({ files }: Line): string[] {
  return files.filter((file) => /^experiments\/[^/]+\/results\.jsonl$/.test(file));
}
