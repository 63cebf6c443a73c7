import { visit } from "jsonc-parser";
import { type Fault, type FieldPath, fieldName, type Problem } from "./problem.ts";

type Position = readonly [line: number, column: number];

/** Gives each fault its line and column in `text`. A missing field is placed on the object that lacks it. */
export function locateFaults(text: string, faults: readonly Fault[]): Problem[] {
  if (faults.length === 0) return [];
  const keys = new Map<string, Position>();
  const values = new Map<string, Position>();
  const onValue = (_offset: number, _length: number, line: number, column: number, path: () => FieldPath): void => {
    values.set(fieldName(path()), [line + 1, column + 1]);
  };
  visit(text, {
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    onLiteralValue: (_value, ...place) => onValue(...place),
    onObjectProperty: (key, _offset, _length, line, column, parent) => {
      keys.set(fieldName([...parent(), key]), [line + 1, column + 1]);
    },
  });

  return faults.map(({ path, message, atKey }) => {
    const field = fieldName(path);
    const [line, column] = (atKey ? keys : values).get(field) ?? values.get(fieldName(path.slice(0, -1))) ?? [1, 1];
    return { line, column, field, message };
  });
}
