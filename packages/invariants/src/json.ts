// An id of 64 bits would lose its last digits as a JavaScript number, so such integers travel as bigints.

const MARK = "\u0000integer:";
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?[\d.]+(?:[eE][-+]?\d+)?/g;

/** Undefined if the text is no JSON. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (!/\d{16}/.test(text)) return value;
    const marked = text.replace(TOKENS, (token) =>
      /^-?\d{16,400}$/.test(token) && !Number.isSafeInteger(Number(token)) ? JSON.stringify(MARK + token) : token,
    );
    return JSON.parse(marked, (_key, each: unknown) =>
      typeof each === "string" && each.startsWith(MARK) ? BigInt(each.slice(MARK.length)) : each,
    );
  } catch {
    return undefined;
  }
}

export function jsonText(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    const marked = JSON.stringify(value, (_key, each: unknown) => (typeof each === "bigint" ? MARK + each : each));
    return marked.replace(/"\\u0000integer:(-?\d+)"/g, "$1");
  }
}

const stepsByPath = new Map<string, string[]>();

/** What a JSONPath leads to, or null. After a wildcard it is a list, without the misses. */
export function select(json: unknown, path: string): unknown {
  const steps = stepsByPath.get(path) ?? path.match(/\.[^.[]+|\[[^\]]+/g) ?? [];
  stepsByPath.set(path, steps);
  let found = [json];
  for (const step of steps) {
    const key = step.slice(1);
    found = found.flatMap((value): unknown[] => {
      if (typeof value !== "object" || value === null || Array.isArray(value) === step.startsWith(".")) return [];
      if (Array.isArray(value))
        return key === "*" ? value : value.at(Number(key)) === undefined ? [] : [value.at(Number(key))];
      return Object.hasOwn(value, key) ? [Reflect.get(value, key)] : [];
    });
  }
  return steps.includes("[*") ? found : (found[0] ?? null);
}
