export type Matcher = (text: string) => boolean;

export const STAR: unique symbol = Symbol("any run of characters");
export type Token = typeof STAR | ((codePoint: number) => boolean);

/** Compiles a pattern with the meaning of Python's `fnmatchcase`. Matching takes at most pattern x text steps. */
export function compilePattern(pattern: string): Matcher {
  const prefix = literalPrefix(pattern);
  if (prefix === pattern) return (text) => text === pattern;
  if (pattern === `${prefix}*`) return (text) => text.startsWith(prefix);
  const suffix = pattern.slice(prefix.length + 1);
  if (pattern[prefix.length] === "*" && literalPrefix(suffix) === suffix) {
    return (text) => text.length >= pattern.length - 1 && text.startsWith(prefix) && text.endsWith(suffix);
  }
  const tokens = tokenize([...pattern.slice(prefix.length)]);
  return (text) => text.startsWith(prefix) && matchTokens(tokens, text, prefix.length);
}

/** The part of a pattern before its first wildcard. */
export function literalPrefix(pattern: string): string {
  const wildcard = pattern.search(/[*?[]/);
  return wildcard < 0 ? pattern : pattern.slice(0, wildcard);
}

/** A pattern that matches this text alone, in every version of the ruleset. */
export function literalPattern(text: string): string {
  return text.replace(/[*?[{]/g, "[$&]");
}

export function tokenize(characters: readonly string[]): Token[] {
  const tokens: Token[] = [];
  const lastBracket = characters.lastIndexOf("]");
  for (let at = 0; at < characters.length; at++) {
    const character = characters[at];
    const negated = characters[at + 1] === "!";
    const firstMember = at + (negated ? 2 : 1);
    if (character === "*") {
      tokens.push(STAR);
    } else if (character === "?") {
      tokens.push(() => true);
    } else if (character === "[" && lastBracket > firstMember) {
      // A `]` in first place is a member, so the search starts behind it.
      at = characters.indexOf("]", firstMember + 1);
      tokens.push(characterClass(characters.slice(firstMember, at), negated));
    } else {
      const expected = codePointOf(character);
      tokens.push((codePoint) => codePoint === expected);
    }
  }
  return tokens;
}

function characterClass(members: readonly string[], negated: boolean): Token {
  const ranges: [low: number, high: number][] = [];
  for (let at = 0; at < members.length; at++) {
    const low = codePointOf(members[at]);
    if (members[at + 1] === "-" && at + 2 < members.length) at += 2;
    ranges.push([low, codePointOf(members[at])]);
  }
  return (codePoint) => ranges.some(([low, high]) => low <= codePoint && codePoint <= high) !== negated;
}

/** Only the latest star is ever retried: whatever an earlier one could absorb, it can absorb too. */
function matchTokens(tokens: readonly Token[], text: string, start: number): boolean {
  let next = 0;
  let at = start;
  let afterStar = -1;
  let starReach = start;
  while (at < text.length) {
    const token = tokens[next];
    if (token === STAR) {
      afterStar = ++next;
      starReach = at;
    } else if (token?.(text.codePointAt(at) ?? 0)) {
      next++;
      at += widthAt(text, at);
    } else if (afterStar >= 0) {
      starReach += widthAt(text, starReach);
      next = afterStar;
      at = starReach;
    } else {
      return false;
    }
  }
  while (tokens[next] === STAR) next++;
  return next === tokens.length;
}

function codePointOf(character: string | undefined): number {
  return character?.codePointAt(0) ?? 0;
}

export function widthAt(text: string, at: number): number {
  return (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
}
