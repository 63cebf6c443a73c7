import { decodeStrictly, isRecord, pathMatcher } from "@lehre/schema";
import { fieldsOf, isFilled, NEWEST_RULES, rulesOf, SCOPE_RULES, type State, textsOf, versionFault } from "./state.ts";

/** What an open line demands of writes. */
export interface Lock {
  readonly slug: string;
  readonly question: string;
  /** Null if it holds on any. */
  readonly branch: string | null;
  readonly created: string;
  readonly in: readonly string[];
  readonly out: readonly string[];
  /** Why its paths cannot be known. Then no write can be shown to be in scope. */
  readonly fault?: string;
}

export interface Breach {
  readonly path: string;
  readonly locks: readonly Lock[];
  readonly cause: "outside" | "excluded" | "unknown";
}

/** Undefined for a line that binds no path. The hook calls this, so it reads no more than it needs. */
export function lockOf(slug: string, content: string | Uint8Array): Lock | undefined {
  const text = decodeStrictly(content);
  const state = typeof text === "string" ? parsed(text) : undefined;
  const { question, branch, created, scope_paths: paths } = state ?? {};
  const lock = {
    slug,
    question: isFilled(question) ? question : "",
    branch: isFilled(branch) ? branch : null,
    created: isFilled(created) ? created : "",
    in: textsOf(fieldsOf(paths).in),
    out: textsOf(fieldsOf(paths).out),
  };
  if (!state) return { ...lock, fault: typeof text === "string" ? "it is not a JSON object" : text.message };
  if (rulesOf(state) < SCOPE_RULES && !versionFault(state)) return undefined;
  const fault = rulesOf(state) > NEWEST_RULES ? versionFault(state) : pathsFault(state);
  return fault ? { ...lock, fault } : lock.in.length + lock.out.length > 0 ? lock : undefined;
}

function parsed(text: string): State | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function pathsFault({ scope_paths: paths = {} }: State): string | undefined {
  const isList = ([side, list]: [string, unknown]): boolean =>
    ["in", "out"].includes(side) && Array.isArray(list) && list.every(isFilled);
  return isRecord(paths) && Object.entries(paths).every(isList)
    ? undefined
    : 'scope_paths must be {"in": [PATTERN], "out": [PATTERN]}';
}

/** In-paths add up, and any line's out-path wins. What is in `.lehre/` answers to the control plane alone. */
export function breachesOf(locks: readonly Lock[], paths: readonly string[]): Breach[] {
  const damaged = locks.filter(({ fault }) => fault !== undefined);
  const bounding = locks.filter((lock) => lock.in.length > 0);
  const isInside = pathMatcher(bounding.flatMap((lock) => lock.in));
  const exclusions = locks.map((lock) => ({ lock, matches: pathMatcher(lock.out) }));
  return paths.flatMap((path): Breach[] => {
    if (path.startsWith(".lehre/")) return [];
    if (damaged.length > 0) return [{ path, locks: damaged, cause: "unknown" }];
    const excluding = exclusions.filter(({ matches }) => matches(path)).map(({ lock }) => lock);
    if (excluding.length > 0) return [{ path, locks: excluding, cause: "excluded" }];
    return bounding.length > 0 && !isInside(path) ? [{ path, locks: bounding, cause: "outside" }] : [];
  });
}
