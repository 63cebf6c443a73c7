import type { Files } from "@lehre/schema";
import { isRecord, type MissingFacts } from "@lehre/schema";
import { type ParseError, parse } from "jsonc-parser";

export type Json = Readonly<Record<string, unknown>>;

export interface Config {
  /** As much of it as could be read. */
  readonly values: Json;
  readonly fault?: MissingFacts;
}

/** Reads JSON with comments. Undefined if there is no such file. */
export async function readConfig(tree: Files, path: string): Promise<Config | undefined> {
  const lines = await tree.lines(path);
  if (lines.length === 0) return undefined;
  const text = lines.join("\n");
  const errors: ParseError[] = [];
  const values = recordOf(parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }));
  if (!errors[0]) return { values };
  const before = text.slice(0, errors[0].offset).split("\n");
  const [line, column] = [before.length, (before.at(-1)?.length ?? 0) + 1];
  const span = { line, column, endLine: line, endColumn: column + 1 };
  return {
    values,
    fault: { status: "unparseable", reason: "it is not JSON here, so what imports name is unknown", span },
  };
}

export function recordOf(value: unknown): Json {
  return isRecord(value) ? value : {};
}

/** The strings of a field that holds one, or a list. */
export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === "string");
}
