import type * as v from "valibot";
import { closestWord } from "../suggest.ts";
import { type Fault, type FieldPath, isRecord } from "./problem.ts";

/** The parts of valibot's schemas that lead to nested ones. */
interface Composite extends v.GenericSchema {
  readonly entries?: Record<string, Composite>;
  readonly item?: Composite;
  readonly wrapped?: Composite;
  readonly options?: readonly Composite[];
  readonly key?: string;
  readonly literal?: unknown;
}

export interface KeyFault extends Fault {
  /** The field that this key was probably meant to be. */
  readonly meant?: FieldPath;
}

export const IGNORED_KEYS: RegExp = /^(\$schema$|enforcement$|_|x-)/;

/** Finds every unknown key. valibot's strict objects stop at the first, and know no ignored prefixes. */
export function keyFaults(schema: Composite, value: unknown, path: FieldPath = []): KeyFault[] {
  const { wrapped, item } = schema;
  if (wrapped) return keyFaults(wrapped, value, path);
  if (item && Array.isArray(value)) return value.flatMap((entry, index) => keyFaults(item, entry, [...path, index]));
  if (!isRecord(value)) return [];

  const entries = schema.entries ?? optionFor(schema, value)?.entries;
  if (!entries) return [];
  return Object.entries(value).flatMap(([key, entry]): KeyFault[] => {
    const known = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (known) return keyFaults(known, entry, [...path, key]);
    return IGNORED_KEYS.test(key) ? [] : [unknownKey(path, key, Object.keys(entries))];
  });
}

function optionFor({ options, key }: Composite, value: Record<string, unknown>): Composite | undefined {
  return options?.find(({ entries }) => entries && (key === undefined || entries[key]?.literal === value[key]));
}

function unknownKey(parent: FieldPath, key: string, known: readonly string[]): KeyFault {
  const meant = closestWord(key, known) ?? known.find((name) => name.startsWith(key) || key.startsWith(name));
  const fault = { path: [...parent, key], atKey: true };
  return meant === undefined
    ? { ...fault, message: `unknown key; the keys here are ${known.join(", ")}` }
    : { ...fault, message: `unknown key; did you mean "${meant}"?`, meant: [...parent, meant] };
}
