import { Failure } from "./errors.ts";

export class Tuple {
  readonly items: readonly Value[];

  constructor(items: readonly Value[]) {
    this.items = items;
  }
}

/** Lazy, and used up by reading it. */
export class Generator {
  readonly items: Iterable<Value>;

  constructor(source: Iterator<Value>) {
    // Without `return`, leaving a loop early does not close it.
    this.items = { [Symbol.iterator]: () => ({ next: () => source.next() }) };
  }
}

/** A `bigint` is an int and a `number` a float. A dict is a Map, so that no key reaches a prototype. */
export type Value = null | boolean | bigint | number | string | Value[] | Tuple | Map<string, Value> | Generator;

const MAX_NESTING = 200;

/** Whole numbers become ints, since JSON's `1.0` and `1` are one after parsing. */
export function fromJson(json: unknown, depth = 0): Value {
  if (depth > MAX_NESTING) throw new Failure(`a value is nested more than ${MAX_NESTING} deep`);
  if (typeof json === "number") return Number.isSafeInteger(json) ? BigInt(json) : json;
  if (typeof json === "string" || typeof json === "boolean" || typeof json === "bigint") return json;
  if (Array.isArray(json)) return json.map((item) => fromJson(item, depth + 1));
  if (typeof json !== "object" || json === null) return null;
  return new Map(Object.entries(json).map(([key, item]) => [key, fromJson(item, depth + 1)]));
}

const SCALAR_NAMES: Record<string, string> = { boolean: "bool", bigint: "int", number: "float", string: "str" };

export function typeName(value: Value): string {
  if (Array.isArray(value)) return "list";
  if (value instanceof Tuple) return "tuple";
  if (value instanceof Map) return "dict";
  return value instanceof Generator ? "generator" : (SCALAR_NAMES[typeof value] ?? "None");
}

/** An int for a bool, and undefined for what is no number. */
export function numberOf(value: Value): bigint | number | undefined {
  if (typeof value === "boolean") return value ? 1n : 0n;
  return typeof value === "bigint" || typeof value === "number" ? value : undefined;
}

export function sequenceOf(value: Value): readonly Value[] | undefined {
  return Array.isArray(value) ? value : value instanceof Tuple ? value.items : undefined;
}

export function lengthOf(value: Value): number | undefined {
  if (typeof value === "string") return value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
  return value instanceof Map ? value.size : sequenceOf(value)?.length;
}

export function isTruthy(value: Value): boolean {
  if (typeof value === "number") return value !== 0;
  return typeof value === "object" && value !== null ? lengthOf(value) !== 0 : Boolean(value);
}

export function iterate(value: Value): Iterable<Value> {
  if (typeof value === "string") return value;
  if (value instanceof Map) return value.keys();
  const items = value instanceof Generator ? value.items : sequenceOf(value);
  if (!items) throw new Failure(`${typeName(value)} is not iterable`);
  return items;
}
