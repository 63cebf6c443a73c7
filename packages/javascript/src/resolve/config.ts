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

/** Every string in a value, however deep. Among conditions, those for one platform and for declarations come last. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  const lateness = ([key]: [string, unknown]): number =>
    /^typ(?:es|ings)\b/.test(key) ? 2 : Number(/^(?:browser|react-native|deno|bun|worker|workerd)$/.test(key));
  return Object.entries(value)
    .sort((a, b) => lateness(a) - lateness(b))
    .flatMap(([, each]) => stringsIn(each));
}

/** The targets of the best key for `name`, as `paths`, `exports` and `imports` choose it: exact, else the longest start. */
export function mapped(map: Json, name: string): string[] {
  if (Object.hasOwn(map, name)) return stringsIn(map[name]);
  let best: { key: string; start: string; end: string } | undefined;
  for (const key of Object.keys(map)) {
    const [start = "", end] = key.split("*");
    const fits = end !== undefined && name.length >= key.length - 1 && name.startsWith(start) && name.endsWith(end);
    if (fits && start.length > (best?.start.length ?? -1)) best = { key, start, end };
  }
  const middle = best ? name.slice(best.start.length, name.length - best.end.length) : "";
  return best ? stringsIn(map[best.key]).map((target) => target.split("*").join(middle)) : [];
}
