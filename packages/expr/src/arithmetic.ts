import { type Budget, limitElements } from "./budget.ts";
import { Failure } from "./errors.ts";
import { floatDivision, magnitude, quotientOf, toFloat } from "./floats.ts";
import { format } from "./format.ts";
import type { Operator } from "./tree.ts";
import { lengthOf, numberOf, sequenceOf, Tuple, typeName, type Value } from "./values.ts";

export function calculate(operator: Operator, left: Value, right: Value, budget: Budget): Value {
  const [a, b] = [numberOf(left), numberOf(right)];
  if (a !== undefined && b !== undefined) {
    if (Number(b) === 0 && ["/", "//", "%"].includes(operator)) throw new Failure("division by zero");
    return typeof a === "bigint" && typeof b === "bigint"
      ? onInts(operator, a, b)
      : onFloats(operator, toFloat(a), toFloat(b));
  }
  if (operator === "%" && typeof left === "string") return format(left, right, budget);
  const result =
    operator === "+"
      ? joined(left, right, budget)
      : operator === "*"
        ? (repeated(left, b, budget) ?? repeated(right, a, budget))
        : undefined;
  if (result === undefined) throw new Failure(`${operator} cannot take ${typeName(left)} and ${typeName(right)}`);
  return result;
}

function onInts(operator: Operator, a: bigint, b: bigint): Value {
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "*" || operator === "/") return operator === "*" ? a * b : quotientOf(a, b);
  const remainder = ((a % b) + b) % b;
  return operator === "%" ? remainder : (a - remainder) / b;
}

function onFloats(operator: Operator, a: number, b: number): number {
  if (operator === "+" || operator === "-") return operator === "+" ? a + b : a - b;
  if (operator === "*" || operator === "/") return operator === "*" ? a * b : a / b;
  return floatDivision(a, b)[operator === "%" ? 1 : 0];
}

function like(model: Value, items: Value[]): Value {
  return model instanceof Tuple ? new Tuple(items) : items;
}

function joined(left: Value, right: Value, budget: Budget): Value | undefined {
  if (typeName(left) !== typeName(right)) return undefined;
  budget.spend((lengthOf(left) ?? 0) + (lengthOf(right) ?? 0));
  if (typeof left === "string") return left + right;
  const [first, second] = [sequenceOf(left), sequenceOf(right)];
  return first && second && like(left, [...first, ...second]);
}

function repeated(value: Value, times: bigint | number | undefined, budget: Budget): Value | undefined {
  const length = value instanceof Map ? undefined : lengthOf(value);
  if (length === undefined || typeof times !== "bigint") return undefined;
  if (magnitude(times) >= 2n ** 63n) throw new Failure("this count is too large");
  const count = length > 0 && times > 0n ? Number(times) : 0;
  limitElements(count * length);
  budget.spend(count * length);
  if (typeof value === "string") return value.repeat(count);
  return like(value, Array.from({ length: count }, () => sequenceOf(value) ?? []).flat());
}
