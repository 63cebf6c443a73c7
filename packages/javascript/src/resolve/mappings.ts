// Maps from a name, or a pattern with one `*`, to targets: `paths`, `exports`, `imports` and aliases.
import { isRecord } from "@lehre/schema";
import { type Json, stringsIn } from "./config.ts";

/** What the `*` of `key` stands for in `name`. Undefined if it does not fit. */
export function starOf(key: string, name: string): string | undefined {
  const [start = "", end] = key.split("*");
  if (end === undefined) return key === name ? "" : undefined;
  const fits = name.length >= key.length - 1 && name.startsWith(start) && name.endsWith(end);
  return fits ? name.slice(start.length, name.length - end.length) : undefined;
}

export function filledIn(targets: readonly string[], key: string, name: string): string[] {
  return key.includes("*") ? targets.map((target) => target.split("*").join(starOf(key, name))) : [...targets];
}

/** The exact key, or else the one with the longest start. Among equals the first wins. */
export function bestKey(keys: readonly string[], name: string): string | undefined {
  const rank = (key: string): number => (key.includes("*") ? key.indexOf("*") : name.length + 1);
  return keys.filter((key) => starOf(key, name) !== undefined).sort((a, b) => rank(b) - rank(a))[0];
}

/** By a tsconfig's `paths`. */
export function pathTargets(paths: Json, name: string): string[] {
  const key = bestKey(Object.keys(paths), name);
  return key === undefined ? [] : filledIn(stringsIn(paths[key]), key, name);
}

/** By `exports` or `imports`, in the order written. Without `conditions`, all of them hold. */
export function packageTargets(map: Json, name: string, conditions?: ReadonlySet<string>): string[] {
  const longestFirst = Object.keys(map).sort((a, b) => b.length - a.length);
  const key = bestKey(longestFirst, name);
  const holds = (condition: string): boolean => condition === "default" || (conditions?.has(condition) ?? true);
  return key === undefined ? [] : filledIn(targetsIn(map[key], holds), key, name);
}

function targetsIn(value: unknown, holds: (condition: string) => boolean): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => targetsIn(each, holds));
  if (!isRecord(value)) return stringsIn(value);
  return Object.entries(value).flatMap(([condition, each]) => (holds(condition) ? targetsIn(each, holds) : []));
}

/** `exports` by subpath, also where it names the main entry alone. */
export function subpathsOf(exports: unknown): Json {
  return isRecord(exports) && Object.keys(exports).some((key) => key.startsWith(".")) ? exports : { ".": exports };
}
