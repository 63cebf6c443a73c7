import type * as v from "valibot";
import { closestWord } from "../suggest.ts";
import { type Fault, type FieldPath, isRecord } from "./problem.ts";
import { versionOf } from "./versions.ts";

/** The parts of valibot's schemas that lead to nested ones. */
export interface Composite extends v.GenericSchema {
  readonly entries?: Record<string, Composite>;
  readonly item?: Composite;
  readonly wrapped?: Composite;
  /** Of a record, and the steps of a pipe. */
  readonly value?: Composite;
  readonly pipe?: readonly Composite[];
  readonly options?: readonly Composite[];
  readonly key?: string;
  readonly literal?: unknown;
}

interface KeyFault extends Fault {
  /** The field that this key was probably meant to be. */
  readonly meant?: FieldPath;
}

export const IGNORED_KEYS: RegExp = /^(\$schema$|enforcement$|_|x-)/;

/**
 * Finds every key that is unknown, or newer than the file's `version`. valibot's strict objects stop at the
 * first, and know no ignored prefixes.
 */
export function keyFaults(schema: Composite, value: unknown, version: number, path: FieldPath = []): KeyFault[] {
  const { wrapped, item } = schema;
  if (wrapped) return keyFaults(wrapped, value, version, path);
  if (item && Array.isArray(value))
    return value.flatMap((entry, index) => keyFaults(item, entry, version, [...path, index]));
  if (!isRecord(value)) return [];

  const ofRecord = [schema, ...(schema.pipe ?? [])].find(({ type }) => type === "record")?.value;
  if (ofRecord)
    return Object.entries(value).flatMap(([key, entry]) => keyFaults(ofRecord, entry, version, [...path, key]));

  const entries = schema.entries ?? optionFor(schema, value)?.entries;
  if (!entries) return [];
  const tooNew = (key: string, what: string): KeyFault[] => [
    {
      path: [...path, key],
      atKey: true,
      message: `${what}needs "version": ${versionOf(entries[key])}, but this file has version ${version}`,
    },
  ];
  const { key: tag } = schema;
  if (tag !== undefined && versionOf(entries[tag]) > version) return tooNew(tag, `${JSON.stringify(value[tag])} `);

  return Object.entries(value).flatMap(([key, entry]): KeyFault[] => {
    const known = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (known) return versionOf(known) > version ? tooNew(key, "") : keyFaults(known, entry, version, [...path, key]);
    return IGNORED_KEYS.test(key) ? [] : [unknownKey(path, key, Object.keys(entries))];
  });
}

export function optionFor({ options, key }: Composite, value: Record<string, unknown>): Composite | undefined {
  return options?.find(({ entries }) => entries && (key === undefined || entries[key]?.literal === value[key]));
}

function unknownKey(parent: FieldPath, key: string, known: readonly string[]): KeyFault {
  const meant = closestWord(key, known) ?? known.find((name) => name.startsWith(key) || key.startsWith(name));
  const fault = { path: [...parent, key], atKey: true };
  return meant === undefined
    ? { ...fault, message: `unknown key; the keys here are ${known.join(", ")}` }
    : { ...fault, message: `unknown key; did you mean "${meant}"?`, meant: [...parent, meant] };
}
