// Enough of a schema language to say which values a host refuses.
import { isRecord } from "@lehre/schema";

/** Says what is wrong with the value that has this name, if anything. */
export type Shape = (value: unknown, name: string) => string | undefined;

export const shape =
  (wanted: string, holds: (value: unknown) => boolean): Shape =>
  (value, name) =>
    holds(value) ? undefined : `${name} must be ${wanted}`;

export const anything: Shape = () => undefined;
export const text: Shape = shape("a string", (value) => typeof value === "string");
export const flag: Shape = shape("true or false", (value) => typeof value === "boolean");
export const number: Shape = shape("a number", (value) => typeof value === "number");

export const wholeNumber = (least: number): Shape =>
  shape(`a whole number from ${least}`, (value) => Number.isInteger(value) && Number(value) >= least);

export const oneOf = (...choices: readonly unknown[]): Shape =>
  shape(choices.map((each) => JSON.stringify(each)).join(" or "), (value) => choices.includes(value));

/** The fault is told in the words of the first. */
export const either =
  (first: Shape, second: Shape): Shape =>
  (value, name) =>
    second(value, name) && first(value, name);

export const listOf =
  (item: Shape): Shape =>
  (value, name) =>
    Array.isArray(value)
      ? value.map((each, at) => item(each, `${name}[${at}]`)).find(Boolean)
      : `${name} must be a list`;

interface FieldOptions {
  readonly required?: readonly string[];
  /** For the fields that are not named. */
  readonly others?: Shape;
}

export const fields =
  (known: Readonly<Record<string, Shape>>, { required = [], others = anything }: FieldOptions = {}): Shape =>
  (value, name) => {
    if (!isRecord(value)) return `${name} must be an object`;
    const shapes = new Map(Object.entries(known));
    return [...required, ...Object.keys(value)]
      .map((key) => (shapes.get(key) ?? others)(value[key], name ? `${name}.${key}` : key))
      .find(Boolean);
  };

/** An object whose `type` says which shape it has. */
export const byType =
  (shapes: Readonly<Record<string, Shape>>): Shape =>
  (value, name) =>
    fields({ type: oneOf(...Object.keys(shapes)) }, { required: ["type"] })(value, name) ??
    (isRecord(value) ? shapes[String(value.type)]?.(value, name) : undefined);

/** One shape for several fields, whose names are separated by white space. */
export const all = (each: Shape, names: string): Record<string, Shape> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, each]));
