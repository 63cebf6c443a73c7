import * as v from "valibot";
import { decodeStrictly } from "../text.ts";
import { locateFaults } from "./locate.ts";
import { type Fault, isRecord, type Problem } from "./problem.ts";
import { checkShape } from "./shape.ts";
import { MAX_DEPTH, syntaxProblems } from "./syntax.ts";

/** A versioned JSON file that lehre reads. */
interface Format<Schema extends v.GenericSchema> {
  readonly schema: Schema;
  readonly newestVersion: number;
  /** Faults between fields. It gets the unchecked value, so that they are reported along with all others. */
  readonly crossCheck?: (value: unknown) => Fault[];
}

export type Loaded<Value> =
  | { readonly status: "loaded"; readonly value: Value; readonly text: string }
  | { readonly status: "broken" | "newer"; readonly problems: readonly Problem[] };

export function readDocument<Schema extends v.GenericSchema>(
  content: string | Uint8Array,
  { schema, newestVersion, crossCheck }: Format<Schema>,
): Loaded<v.InferOutput<Schema>> {
  const text = decodeStrictly(content);
  if (typeof text !== "string") return { status: "broken", problems: [text] };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const problems = syntaxProblems(text);
    return problems.length > 0 ? { status: "broken", problems } : brokenFile(String(error));
  }

  const version = isRecord(value) ? value.version : undefined;
  const isNewer = typeof version === "number" && Number.isInteger(version) && version > newestVersion;
  const { duplicateKeys, tooDeep } = survey(text, value);
  if (tooDeep) return { status: isNewer ? "newer" : "broken", problems: syntaxProblems(text) };
  if (isNewer) {
    const message = `version ${version} was written by a newer lehre; this one reads up to version ${newestVersion}. Upgrade lehre`;
    return { status: "newer", problems: locateFaults(text, [{ path: ["version"], message }]) };
  }

  const { output, faults } = checkShape(
    schema,
    value,
    typeof version === "number" && version >= 1 ? version : newestVersion,
  );
  const problems = [
    ...(duplicateKeys ? syntaxProblems(text) : []),
    ...locateFaults(text, [...faults, ...(crossCheck?.(value) ?? [])]),
  ].sort((a, b) => a.line - b.line || a.column - b.column);
  return problems.length === 0 ? { status: "loaded", value: output, text } : { status: "broken", problems };
}

/** Any JSON, with the same care for encodings, repeated keys and places. */
export function readJson(content: string | Uint8Array): Loaded<unknown> {
  return readDocument(content, { schema: v.unknown(), newestVersion: Number.POSITIVE_INFINITY });
}

export function brokenFile(message: string): Loaded<never> {
  return { status: "broken", problems: [{ line: 1, column: 1, field: "", message }] };
}

/**
 * Spares a sound file the much slower positional parse. Outside strings, JSON has one colon per key,
 * so more colons than parsed keys means that a key was repeated.
 */
function survey(text: string, root: unknown): { duplicateKeys: boolean; tooDeep: boolean } {
  const bare = text.replace(/\\./g, "").replace(/"[^"]*"/g, "");
  let unmatchedColons = bare.length - bare.replaceAll(":", "").length;
  let depth = 0;
  for (let level = [root]; level.length > 0; depth++) {
    const next: unknown[] = [];
    for (const value of level) {
      if (typeof value !== "object" || value === null) continue;
      const children = Object.values(value);
      if (!Array.isArray(value)) unmatchedColons -= children.length;
      for (const child of children) if (typeof child === "object" && child !== null) next.push(child);
    }
    level = next;
  }
  // Depth hidden under a repeated key never reaches the parsed value, so that case takes the slow look.
  const duplicateKeys = unmatchedColons > 0;
  const hidesDepth = duplicateKeys && syntaxProblems(text).some(({ field }) => field === "");
  return { duplicateKeys, tooDeep: depth > MAX_DEPTH || hidesDepth };
}
