import type { Budget } from "./budget.ts";
import { Failure } from "./errors.ts";
import type { Comparison } from "./tree.ts";
import { iterate, numberOf, sequenceOf, Tuple, typeName, type Value } from "./values.ts";

export function compare(comparison: Comparison, left: Value, right: Value, budget: Budget): boolean {
  switch (comparison) {
    case "is":
    case "is not":
      return (left === null) === (comparison === "is");
    case "==":
    case "!=":
      return equal(left, right, budget) === (comparison === "==");
    case "in":
    case "not in":
      return contains(right, left, budget) === (comparison === "in");
    default: {
      const sign = order(left, right, budget);
      return { "<": sign < 0, "<=": sign <= 0, ">": sign > 0, ">=": sign >= 0 }[comparison];
    }
  }
}

/** JavaScript compares a bigint with a number exactly, as Python does. NaN for two that have no order. */
function numberOrder(a: bigint | number, b: bigint | number): number {
  return a < b ? -1 : a > b ? 1 : a >= b ? 0 : Number.NaN;
}

function equal(left: Value, right: Value, budget: Budget): boolean {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) return numberOrder(a, b) === 0;
  if (left instanceof Map && right instanceof Map) {
    budget.spend(left.size);
    return (
      left.size === right.size &&
      [...left].every(([key, item]) => right.has(key) && equal(item, right.get(key) ?? null, budget))
    );
  }
  const [first, second] = [sequenceOf(left), sequenceOf(right)];
  if (typeof left === "string" && typeof right === "string") budget.spend(Math.min(left.length, right.length));
  if (!first || !second) return left === right;
  return (
    typeName(left) === typeName(right) && first.length === second.length && firstDifference(first, second, budget) < 0
  );
}

function firstDifference(first: readonly Value[], second: readonly Value[], budget: Budget): number {
  const shared = Math.min(first.length, second.length);
  budget.spend(shared);
  for (let at = 0; at < shared; at++) if (!equal(first[at] ?? null, second[at] ?? null, budget)) return at;
  return -1;
}

function order(left: Value, right: Value, budget: Budget): number {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) return numberOrder(a, b);
  // By code point, where JavaScript would go by UTF-16 unit.
  const itemsOf = (value: Value): readonly Value[] | undefined =>
    typeof value === "string" ? Array.from(value, (character) => character.codePointAt(0) ?? 0) : sequenceOf(value);
  const [first, second] = [itemsOf(left), itemsOf(right)];
  if (!first || !second || typeName(left) !== typeName(right))
    throw new Failure(`${typeName(left)} and ${typeName(right)} have no order`);
  if (typeof left === "string") budget.spend(Math.abs(first.length - second.length));
  const at = firstDifference(first, second, budget);
  return at < 0 ? first.length - second.length : order(first[at] ?? null, second[at] ?? null, budget);
}

function contains(container: Value, item: Value, budget: Budget): boolean {
  if (typeof container === "string") {
    if (typeof item !== "string") throw new Failure(`${typeName(item)} cannot be in a str`);
    budget.spend(container.length);
    return container.includes(item);
  }
  if (container instanceof Map) {
    if (!isHashable(item, budget)) throw new Failure(`this ${typeName(item)} cannot be a key`);
    return typeof item === "string" && container.has(item);
  }
  for (const each of iterate(container)) {
    budget.spend(1);
    if (equal(each, item, budget)) return true;
  }
  return false;
}

function isHashable(value: Value, budget: Budget): boolean {
  budget.spend(1);
  return value instanceof Tuple
    ? value.items.every((item) => isHashable(item, budget))
    : !Array.isArray(value) && !(value instanceof Map);
}
