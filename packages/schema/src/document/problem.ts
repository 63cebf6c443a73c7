export type FieldPath = readonly (string | number)[];

/** Something wrong with a field, before its place in the text is known. */
export interface Fault {
  readonly path: FieldPath;
  readonly message: string;
  /** The key is at fault, not its value. */
  readonly atKey?: boolean;
}

export interface Problem {
  readonly line: number;
  readonly column: number;
  /** Such as `rules[0].check.paths`. Empty for the file as a whole. */
  readonly field: string;
  readonly message: string;
}

export function fieldName(path: FieldPath): string {
  const step = (key: string | number, index: number): string =>
    typeof key === "string" && /^[\w$-]+$/.test(key) ? `${index ? "." : ""}${key}` : `[${JSON.stringify(key)}]`;
  return path.map(step).join("");
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
