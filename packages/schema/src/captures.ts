// `{name}` in a pattern: any text without the separator, which the check's other patterns then get.
import { compilePattern, type Matcher, STAR, type Token, tokenize, widthAt } from "./fnmatch.ts";

/** The text that each name stands for. */
export type Bindings = ReadonlyMap<string, string>;
export type Binder = (text: string) => Bindings | undefined;

export const NO_BINDINGS: Bindings = new Map();
const CAPTURE = /^\{([A-Za-z_]\w*)\}$/;

/** Replaces each `{` with the rest of its braces, and each `[` that starts no class, outside character classes. */
function replaceOpeners(pattern: string, replace: (opener: string, at: number) => string): string {
  if (!pattern.includes("{")) return pattern;
  // After the last `]` no class can start, and looking for its end again and again would be quadratic.
  const end = pattern.lastIndexOf("]");
  let [result, from] = ["", 0];
  const starts = /\[|\{(?:[^{}[]*\})?/g;
  for (let match = starts.exec(pattern); match; match = starts.exec(pattern)) {
    const { 0: found, index } = match;
    const firstMember = index + (pattern[index + 1] === "!" ? 2 : 1);
    if (found === "[" && end > firstMember) starts.lastIndex = pattern.indexOf("]", firstMember + 1) + 1;
    else [result, from] = [result + pattern.slice(from, index) + replace(found, index), starts.lastIndex];
  }
  return result + pattern.slice(from);
}

export function replaceBraces(pattern: string, replace: (braces: string, at: number) => string): string {
  return replaceOpeners(pattern, (opener, at) => (opener === "[" ? opener : replace(opener, at)));
}

/** A lone `[` is escaped too, or the `]` of an escape would close it. */
export function withLiteralBraces(pattern: string): string {
  return replaceOpeners(pattern, (opener) => `[${opener[0]}]${opener.slice(1)}`);
}

/** The name in `{name}`. Undefined for any other braces. */
export function captureIn(braces: string): string | undefined {
  return CAPTURE.exec(braces)?.[1];
}

/** A pattern's plain fnmatch parts, with a capture's name between each two. */
function partsOf(pattern: string): string[] {
  const parts: string[] = [];
  let from = 0;
  replaceBraces(pattern, (braces, at) => {
    const name = captureIn(braces);
    if (name !== undefined) parts.push(pattern.slice(from, at), name);
    if (name !== undefined) from = at + braces.length;
    return braces;
  });
  return [...parts, pattern.slice(from)];
}

export function hasCapture(pattern: string): boolean {
  return partsOf(pattern).length > 1;
}

/** In their order, with repeats and without `{_}`. */
export function captureNames(pattern: string): string[] {
  return partsOf(pattern).filter((name, at) => at % 2 === 1 && name !== "_");
}

/** A pattern with its captures' text put in, for people to read. */
export function filledIn(pattern: string, bindings: Bindings): string {
  return replaceBraces(pattern, (braces) => bindings.get(captureIn(braces) ?? "") ?? braces);
}

/** As `compilePattern`. A capture that is not bound matches any text without the separator. */
export function compileCaptures(pattern: string, separator: string, bindings: Bindings = NO_BINDINGS): Matcher {
  if (!hasCapture(pattern)) return compilePattern(pattern);
  const steps = stepsOf(pattern, bindings);
  return (text) => waysThrough(steps, text, separator) !== undefined;
}

/** Reads the captures of a path. Each `*` takes as little as it can, and each capture as much. */
export function compileBinder(pattern: string, bound: Bindings = NO_BINDINGS): Binder {
  const names = captureNames(pattern).filter((name) => !bound.has(name));
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  // A name that comes twice is that of a folder, so there are only a few to try.
  if (repeated !== undefined) {
    return (path) => {
      for (const folder of path.split("/")) {
        const found = compileBinder(pattern, new Map(bound).set(repeated, folder))(path);
        if (found) return found;
      }
      return undefined;
    };
  }
  const steps = stepsOf(pattern, bound);
  return (path) => {
    const ways = waysThrough(steps, path, "/");
    if (!ways) return undefined;
    const bindings = new Map(bound);
    let at = 0;
    for (const [index, step] of steps.entries()) {
      const rest = ways[index + 1] ?? new Uint8Array();
      let end = at + (typeof step === "string" ? step.length : widthAt(path, at));
      if (step === STAR) end = rest.indexOf(1, at);
      else if (typeof step === "object") {
        end = rest.lastIndexOf(1, `${path}/`.indexOf("/", at));
        if (step.name !== "_") bindings.set(step.name, path.slice(at, end));
      }
      at = end;
    }
    return bindings;
  };
}

/** Literal text, a token of fnmatch, or a capture. */
type Step = string | Token | { readonly name: string };

function stepsOf(pattern: string, bindings: Bindings): Step[] {
  return partsOf(pattern).flatMap((part, at): Step[] => {
    if (at % 2 === 1) return [bindings.get(part) ?? { name: part }];
    const [, start = "", rest = ""] = /^([^*?[]*)(.*)$/s.exec(part) ?? [];
    return [start, ...tokenize([...rest])];
  });
}

/**
 * For each step, the places in the text from which it and those after it match to the end. Undefined if the whole does
 * not match. This takes steps x text, where trying each length of each wildcard would be exponential.
 */
function waysThrough(steps: readonly Step[], text: string, separator: string): Uint8Array[] | undefined {
  if (typeof steps[0] === "string" && !text.startsWith(steps[0])) return undefined;
  let after = new Uint8Array(text.length + 1).fill(1, text.length);
  const ways = [after];
  for (const step of steps.toReversed()) {
    const here = new Uint8Array(text.length + 1);
    for (let at = text.length; at >= 0; at--) {
      if (at > 0 && widthAt(text, at - 1) === 2) continue;
      const next = at + widthAt(text, at);
      let fits: number | boolean | undefined;
      if (typeof step === "string") fits = after[at + step.length] && text.startsWith(step, at);
      else if (typeof step === "function") fits = after[next] && step(text.codePointAt(at) ?? 0);
      else fits = after[at] || (here[next] && (step === STAR || text[at] !== separator));
      if (fits) here[at] = 1;
    }
    if (!here.includes(1)) return undefined;
    ways.push(here);
    after = here;
  }
  return after[0] ? ways.reverse() : undefined;
}
