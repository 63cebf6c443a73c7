import { calculate } from "./arithmetic.ts";
import type { Budget } from "./budget.ts";
import { compare } from "./compare.ts";
import { Failure } from "./errors.ts";
import { isNegative, magnitude, nearest, scaled, toFloat } from "./floats.ts";
import type { FunctionName } from "./tree.ts";
import { isTruthy, iterate, lengthOf, numberOf, typeName, type Value } from "./values.ts";

const MOST_ARGUMENTS: Partial<Record<FunctionName, number>> = {
  sum: 2,
  round: 2,
  min: Number.POSITIVE_INFINITY,
  max: Number.POSITIVE_INFINITY,
};

export function callFunction(name: FunctionName, values: Value[], budget: Budget): Value {
  const [first, second] = values;
  if (first === undefined || values.length > (MOST_ARGUMENTS[name] ?? 1))
    throw new Failure(`${name} cannot take ${values.length} arguments`);
  for (const value of values) budget.spend(lengthOf(value) ?? 0);
  const wrongType = (): never => {
    throw new Failure(`${name} cannot take ${values.map(typeName).join(" and ")}`);
  };

  switch (name) {
    case "len":
      return BigInt(lengthOf(first) ?? wrongType());
    case "abs": {
      const number = numberOf(first) ?? wrongType();
      return typeof number === "bigint" ? magnitude(number) : Math.abs(number);
    }
    case "all":
    case "any":
      for (const item of iterate(first)) if (isTruthy(item) === (name === "any")) return name === "any";
      return name === "all";
    case "min":
    case "max":
      return extreme(name, second === undefined ? iterate(first) : values, budget);
    case "sum":
      return typeof second === "string" ? wrongType() : sum(iterate(first), second === undefined ? 0n : second, budget);
    case "round": {
      const digits = second === undefined || second === null ? undefined : (numberOf(second) ?? wrongType());
      return typeof digits === "number" ? wrongType() : round(numberOf(first) ?? wrongType(), digits);
    }
  }
}

function extreme(name: "min" | "max", items: Iterable<Value>, budget: Budget): Value {
  let best: Value | undefined;
  for (const item of items)
    if (best === undefined || compare(name === "min" ? "<" : ">", item, best, budget)) best = item;
  if (best === undefined) throw new Failure(`${name} of nothing`);
  return best;
}

/** Python makes up for rounding as it adds floats, so that `sum([0.1] * 10)` is 1, unless a huge int comes before them. */
function sum(items: Iterable<Value>, start: Value, budget: Budget): Value {
  const isWord = (value: Value): boolean => typeof value === "bigint" && BigInt.asIntN(64, value) === value;
  let total = start;
  let lost = 0;
  let compensates = isWord(start) || typeof start === "number";
  for (const item of items) {
    const [before, number] = [total, numberOf(item)];
    total = calculate("+", before, item, budget);
    if (typeof total !== "number") compensates &&= isWord(total) && isWord(number ?? null);
    else if (compensates && typeof before === "number" && number !== undefined) {
      const addend = toFloat(number);
      lost += Math.abs(before) >= Math.abs(addend) ? before - total + addend : addend - total + before;
    }
  }
  return typeof total === "number" && lost !== 0 && Number.isFinite(lost) ? total + lost : total;
}

// Beyond this many places, no float has a digit to lose.
const MAX_PLACES = 330n;

function round(value: bigint | number, digits: bigint | undefined): Value {
  if (typeof value === "bigint") {
    if (digits === undefined || digits >= 0n) return value;
    return -digits > String(value).length ? 0n : nearest(value, 10n ** -digits) * 10n ** -digits;
  }
  if (digits === undefined) return scaled(value, 0);
  if (!Number.isFinite(value) || digits > MAX_PLACES) return value;
  const size = digits < -MAX_PLACES ? 0 : Number(`${scaled(Math.abs(value), Number(digits))}e${-digits}`);
  if (!Number.isFinite(size)) throw new Failure("the rounded value is too large");
  return isNegative(value) ? -size : size;
}
