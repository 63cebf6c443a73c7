export type { Grammars, Mended } from "./grammar.ts";
export { type Code, type Matcher, type MatchOptions, matcherOf } from "./match.ts";
