// The fields of a ruleset that hold patterns. They are marked in its schema, so that no list of them can fall behind.
import * as v from "valibot";
import { type Composite, optionFor } from "./document/keys.ts";
import { type FieldPath, isRecord } from "./document/problem.ts";
import { text } from "./fields.ts";

/** A `binding` pattern is for files, and gives its captures to the rest of its check. */
export type PatternRole = "binding" | "file" | "module" | "specifier" | "name";

export interface PatternField {
  readonly path: FieldPath;
  readonly pattern: string;
  readonly role: PatternRole;
}

const roles = new WeakMap<object, PatternRole>();

export function patternFor(role: PatternRole): v.GenericSchema<string> {
  const schema = v.pipe(text);
  roles.set(schema, role);
  return schema;
}

/** The value may be of any shape. */
export function patternsIn(schema: Composite, value: unknown, path: FieldPath = []): PatternField[] {
  const { type, wrapped, item, options = [], pipe = [] } = schema;
  if (wrapped) return patternsIn(wrapped, value, path);
  if (type === "union") return options.flatMap((option) => patternsIn(option, value, path));
  if (typeof value === "string") {
    const role = roles.get(schema) ?? roles.get(pipe[0] ?? schema);
    return role ? [{ path, pattern: value, role }] : [];
  }
  if (Array.isArray(value)) return item ? value.flatMap((entry, at) => patternsIn(item, entry, [...path, at])) : [];
  const entries = isRecord(value) ? (schema.entries ?? optionFor(schema, value)?.entries) : undefined;
  return Object.entries(entries ?? {}).flatMap(([name, each]) =>
    patternsIn(each, Reflect.get(Object(value), name), [...path, name]),
  );
}

/** Puts a value into a document. */
export function setField(document: object, path: FieldPath, value: unknown): void {
  Reflect.set(
    path.slice(0, -1).reduce<object>((parent, key) => Reflect.get(parent, key), document),
    path.at(-1) ?? "",
    value,
  );
}
