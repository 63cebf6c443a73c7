import { Failure } from "./errors.ts";

export function toFloat(value: bigint | number): number {
  if (typeof value === "bigint" && !Number.isFinite(Number(value)))
    throw new Failure("this int is too large for a float");
  return Number(value);
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** The nearest int to a fraction with a positive denominator. A tie goes to the even one. */
export function nearest(numerator: bigint, denominator: bigint): bigint {
  const [quotient, twice] = [magnitude(numerator) / denominator, 2n * (magnitude(numerator) % denominator)];
  const rounded = twice > denominator || (twice === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
  return numerator < 0n ? -rounded : rounded;
}

/** The nearest int to `value * 10 ** digits`, from the float's exact value. `toFixed` would round ties up. */
export function scaled(value: number, digits: number): bigint {
  if (!Number.isFinite(value)) throw new Failure(`${value} has no digits`);
  let [whole, denominator] = [value, 1n];
  for (; !Number.isInteger(whole); whole *= 2) denominator *= 2n;
  const power = 10n ** BigInt(Math.abs(digits));
  return digits < 0 ? nearest(BigInt(whole), denominator * power) : nearest(BigInt(whole) * power, denominator);
}

/** Rounds once. Two large ints that were made floats first would be rounded twice. */
export function quotientOf(left: bigint, right: bigint): number {
  const [a, b] = [magnitude(left), magnitude(right)];
  const shift = Math.max(0, 66 + b.toString(2).length - a.toString(2).length);
  const wide = a << BigInt(shift);
  const quotient =
    toFloat((wide / b) | (wide % b === 0n ? 0n : 1n)) * 2 ** -(shift >> 1) * 2 ** -(shift - (shift >> 1));
  return left < 0n !== right < 0n ? -quotient : quotient;
}

/** The floored quotient, and a remainder with the divisor's sign. */
export function floatDivision(left: number, right: number): [quotient: number, remainder: number] {
  const truncated = left % right;
  const isOff = truncated !== 0 && truncated < 0 !== right < 0;
  const near = (left - truncated) / right - (isOff ? 1 : 0);
  const floor = Math.floor(near);
  const quotient = near === 0 ? (isNegative(left / right) ? -0 : 0) : near - floor > 0.5 ? floor + 1 : floor;
  return [quotient, isOff ? truncated + right : truncated === 0 ? (right < 0 ? -0 : 0) : truncated];
}
