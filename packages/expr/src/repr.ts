import type { Budget } from "./budget.ts";
import { Failure } from "./errors.ts";
import { isNegative } from "./floats.ts";
import { sequenceOf, type Value } from "./values.ts";

/** Python's `repr`. */
export function repr(value: Value, budget: Budget): string {
  if (value === null || typeof value === "boolean") return value === null ? "None" : value ? "True" : "False";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return floatRepr(value);
  budget.spend(typeof value === "string" ? value.length : 1);
  if (typeof value === "string") return quoted(value);
  if (value instanceof Map)
    return `{${[...value].map(([key, item]) => `${repr(key, budget)}: ${repr(item, budget)}`).join(", ")}}`;
  const items = sequenceOf(value);
  if (!items) throw new Failure("a generator cannot be written as text");
  budget.spend(items.length);
  const listed = items.map((item) => repr(item, budget)).join(", ");
  return Array.isArray(value) ? `[${listed}]` : `(${listed}${items.length === 1 ? "," : ""})`;
}

export function floatRepr(value: number): string {
  if (Number.isNaN(value)) return "nan";
  const [sign, size] = [isNegative(value) ? "-" : "", Math.abs(value)];
  if (size === Number.POSITIVE_INFINITY) return `${sign}inf`;
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return sign + size.toExponential().replace(/(?<=e[-+])\d$/, "0$&");
  return `${sign}${size}${Number.isInteger(size) ? ".0" : ""}`;
}

const SHORT_ESCAPES = new Map(Object.entries({ "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", " ": " " }));

function quoted(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/[\\\p{C}\p{Z}]/gu, (character) => SHORT_ESCAPES.get(character) ?? escapeOf(character));
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

export function escapeOf(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return hex.length <= 2
    ? `\\x${hex.padStart(2, "0")}`
    : hex.length <= 4
      ? `\\u${hex.padStart(4, "0")}`
      : `\\U${hex.padStart(8, "0")}`;
}
