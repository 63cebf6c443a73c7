import * as v from "valibot";
import { didYouMean } from "../suggest.ts";
import { keyFaults } from "./keys.ts";
import { type Fault, type FieldPath, fieldName } from "./problem.ts";

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  variant: "an object",
  record: "an object",
};

/** Checks `value` against `schema` and words every fault for the person who typed it. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  version: number,
): { output?: v.InferOutput<Schema>; faults: Fault[] } {
  const result = v.safeParse(schema, value);
  const unknownKeys = keyFaults(schema, value, version);
  if (result.success) return { output: result.output, faults: unknownKeys };

  // A misspelt key already says which field is missing.
  const reported = new Set(unknownKeys.flatMap(({ meant }) => (meant ? [fieldName(meant)] : [])));
  const faults: Fault[] = [...unknownKeys];
  for (const issue of result.issues) {
    const fault = describeIssue(issue);
    const field = fieldName(fault.path);
    if (issue.input !== undefined || !reported.has(field)) faults.push(fault);
    reported.add(field);
  }
  return { faults };
}

function describeIssue({ kind, type, input, expected, message, path: issuePath }: v.GenericIssue): Fault {
  const steps: readonly v.IssuePathItem[] = issuePath ?? [];
  const path: FieldPath = steps.map(({ key }) => (typeof key === "number" ? key : String(key)));
  if (kind === "validation" || type === "union" || (type === "custom" && input !== undefined)) return { path, message };
  if (input === undefined) {
    // valibot takes a list for an object without keys.
    if (Array.isArray(steps.at(-1)?.input))
      return { path: path.slice(0, -1), message: "must be an object, not a list" };
    return { path, message: "is missing" };
  }

  const choices = expected === "Object" ? [] : (expected?.match(/"[^"]*"|\d+/g) ?? []);
  if (choices.length > 0) {
    const words = choices.map((choice) => choice.replaceAll('"', ""));
    const hint = typeof input === "string" && !words.includes(input) ? didYouMean(input, words) : "";
    const wanted = choices.length > 1 ? `one of ${choices.join(", ")}` : choices[0];
    return { path, message: `must be ${wanted}, not ${describeValue(input)}${hint}` };
  }
  const hint = type === "array" && typeof input === "string" ? "; put it in [ ]" : "";
  return { path, message: `must be ${TYPE_NAMES[type] ?? expected}, not ${describeValue(input)}${hint}` };
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return JSON.stringify(typeof value === "string" && value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
